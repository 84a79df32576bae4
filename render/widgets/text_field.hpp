#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/widgets/ui.hpp"

namespace parlor::render {

/// UTF-8 text that can be typed into: one line that scrolls, or a wrapped paragraph.
class TextField {
public:
    enum class Kind : std::uint8_t { Line, Paragraph };

    enum class Edit : std::uint8_t {
        Left,
        Right,
        Up,
        Down,
        Home,
        End,
        Backspace,
        Delete,
        SelectAll,
    };

    /// More than this is a paste by mistake, and would slow every frame.
    static constexpr std::size_t most_bytes = 8000;

    explicit TextField(std::string text = "", Kind kind = Kind::Line);

    [[nodiscard]] const std::string& text() const { return text_; }
    void set_text(std::string text);

    /// At the cursor, or in place of everything if that is selected. Returns whether all of it
    /// fitted within `most_bytes`.
    bool insert(std::string_view typed);
    /// Returns false for up and down in a single line, which the dialog may then use.
    bool edit(Edit edit);

    void draw(Ui& ui, const Rect& rect, const std::string& id, std::string_view placeholder = "");

private:
    /// Where a line of the last drawing lies in the text.
    struct Span {
        std::size_t first;
        std::size_t end;
    };

    [[nodiscard]] std::size_t neighbour(std::size_t place, int step) const;
    [[nodiscard]] std::size_t cursor_line() const;
    [[nodiscard]] std::string_view slice(std::size_t first, std::size_t end) const;
    void lay_out(Fonts& fonts, const TextStyle& style, float width);
    void place_cursor(Fonts& fonts, const TextStyle& style, Point offset);
    void erase_towards(int step);

    std::string text_;
    Kind kind_;
    std::size_t cursor_;
    bool is_all_selected_ = false;
    std::vector<Span> lines_;
};

}  // namespace parlor::render
