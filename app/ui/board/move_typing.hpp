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
    /// Whether the key is the Space or Enter that a person types out of habit after a move that has
    /// already been played. Ask once for every key.
    bool ends_played_move(const Key& key);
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
    bool was_just_played_ = false;
};

}  // namespace parlor::app::ui
