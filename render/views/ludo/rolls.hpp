#pragma once

#include "engine/core/match.hpp"
#include "engine/ludo/position.hpp"
#include "render/canvas/canvas.hpp"
#include "render/views/ludo/engine_names.hpp"

namespace parlor::render::views::ludo {

/// What one colour has rolled.
struct Rolls {
    /// How many ones, twos and so on.
    std::array<int, six> counts{};
    /// 0 before the first.
    int latest = 0;
};

/// The rolls among the first `plies` moves.
[[nodiscard]] PerColor<Rolls> rolls_in(const Match& match, std::size_t plies);

/// A bar and a count for each face, against a line where fair dice would put them on average.
void draw_rolls(Canvas canvas, const Rect& box, const Rolls& rolls);

}  // namespace parlor::render::views::ludo
