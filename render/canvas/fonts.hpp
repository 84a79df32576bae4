#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "render/canvas/color.hpp"
#include "render/canvas/image.hpp"

namespace parlor::render {

enum class Weight : std::uint8_t { Regular, Bold };
enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    /// The font's size in pixels.
    float size = 16;
    Color color = pure_white;
    Weight weight = Weight::Regular;
    Align align = Align::Left;

    [[nodiscard]] TextStyle bold() const { return {size, color, Weight::Bold, align}; }
    [[nodiscard]] TextStyle in(Color ink) const { return {size, ink, weight, align}; }
    [[nodiscard]] TextStyle aligned(Align side) const { return {size, color, weight, side}; }
    [[nodiscard]] float line_height() const { return size * 1.45F; }
};

/// Measures, wraps and sets lines of UTF-8, and keeps those that were set lately.
class Fonts {
public:
    /// One line of text in white, and where the middle of its capitals lies.
    struct Line {
        Image image;
        float middle = 0;
    };

    Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    /// Valid until the next call of anything here.
    [[nodiscard]] const Line& line(std::string_view text, const TextStyle& style);
    [[nodiscard]] float width(std::string_view text, const TextStyle& style);

    /// `text`, or as much of it as fits followed by an ellipsis.
    [[nodiscard]] std::string shortened(std::string_view text, const TextStyle& style, float room);
    /// Broken at spaces and newlines. A text of many pages ends early, with an ellipsis.
    [[nodiscard]] std::vector<std::string> wrapped(std::string_view text, const TextStyle& style,
                                                   float room);

    /// Frees the text that was set so far. Whatever is drawn again is set again.
    void forget_text();

    /// Is told each text that a Canvas draws, before it is shortened or wrapped. For tests.
    std::function<void(std::string_view)> on_text_drawn;
    /// Is told each line that has to be shortened. For tests of the layout.
    std::function<void(std::string_view)> on_text_shortened;

private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
};

}  // namespace parlor::render
