#pragma once

#include "render/canvas/canvas.hpp"
#include "render/views/common/grid.hpp"
#include "render/views/queen/engine_names.hpp"

// What lies flat on the board, under the queen.
namespace parlor::render::views::queen {

[[nodiscard]] Palette palette_of(Seat seat);

/// Its star gives way to plain gold once she stands there.
void draw_goal(Canvas canvas, const Theme& theme, const Grid& grid, bool is_reached);

/// The cold squares, and the lines of slope φ and 1/φ that run through them all.
void draw_cold_squares(Canvas canvas, const Grid& grid, std::optional<Cell> occupied);

/// The squares that a move passed over, and a disc in its player's colour where it began.
void draw_trail(Canvas canvas, const Grid& grid, Cell from, Cell to, Color color);

/// The squares from which one move reaches the goal.
void draw_lines_to_goal(Canvas canvas, const Theme& theme, const Grid& grid);

/// The three lines that she can move along, with a dot on each square.
void draw_rays(Canvas canvas, const Grid& grid, Cell from, const Palette& palette);

/// `from` is empty while she is still to be placed.
void draw_suggestion(Canvas canvas, const Theme& theme, const Grid& grid, std::optional<Cell> from,
                     const Suggestion& suggestion);

}  // namespace parlor::render::views::queen
