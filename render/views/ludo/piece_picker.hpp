#pragma once

#include <optional>

#include "render/views/common/view.hpp"
#include "render/views/ludo/engine_names.hpp"
#include "render/views/ludo/geometry.hpp"

namespace parlor::render::views::ludo {

/// The mover's different moves: one movable piece from each place, the hindmost first.
[[nodiscard]] std::vector<std::size_t> choices_in(const Position& position);

/// Turns the pointer and the keys into a roll or the choice of a piece.
class PiecePicker {
public:
    [[nodiscard]] Reaction handle(const Input& input, const Scene& scene);

    /// The movable piece under the pointer or the keyboard cursor, whichever moved last.
    [[nodiscard]] std::optional<std::size_t> focus(const Scene& scene) const;
    [[nodiscard]] std::optional<std::size_t> cursor() const { return cursor_; }
    void reset() { cursor_.reset(); }

private:
    Reaction move_pointer(Point to, const Scene& scene);
    Reaction move_cursor(Cell step, const Position& position);
    Reaction confirm(const Position& position);

    std::optional<Point> pointer_;
    std::optional<std::size_t> cursor_;
};

}  // namespace parlor::render::views::ludo
