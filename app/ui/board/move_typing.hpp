#pragma once

#include <string>

#include "app/ui/services/key.hpp"
#include "render/views/common/view.hpp"
#include "render/widgets/ui.hpp"

namespace parlor::app::ui {

/// A move that the person is typing. A digit always begins one. Letters are shortcuts, so they
/// begin a move only between `open` and Escape.
class MoveTyping {
public:
    void open() { is_open_ = true; }
    /// Forgets what has been typed.
    void clear();

    /// Returns whether the key was used.
    bool press(const Key& key);
    /// Whether the key only separates what is typed: a Space, Enter or full stop straight after a
    /// move that has been played, or after a move's number. Ask once for every key.
    bool skips_separator(const Key& key);
    /// The move, as soon as it is whole, or the refusal of a text that the person has ended.
    [[nodiscard]] Reaction take(const State& state);

    /// Shows what has been typed at the bottom of the board.
    void draw(const Ui& ui, Rect board) const;

private:
    [[nodiscard]] bool is_shown() const { return is_open_ || !text_.empty(); }

    std::string text_;
    bool is_open_ = false;
    bool has_changed_ = false;
    bool is_ended_ = false;
    bool expects_separator_ = false;
};

}  // namespace parlor::app::ui
