#pragma once

#include <vector>

#include "engine/sequencium/state.hpp"
#include "render/canvas/canvas.hpp"
#include "render/views/common/grid.hpp"
#include "render/views/sequencium/engine_names.hpp"

// What is drawn on the board to explain it.
namespace parlor::render::views::sequencium {

/// What the mover may write in a cell, from the lowest up.
[[nodiscard]] std::vector<int> values_at(const State& state, Cell cell);

/// Tints the cells that only one side can still get to, and marks the last turn.
void draw_cell_tints(Canvas canvas, const Scene& scene, const Grid& grid);

/// A nudge frames only the number to go on from.
void draw_suggested_cells(Canvas canvas, const Scene& scene, const Grid& grid);

/// The number that each free cell would take; bold where it would be the mover's highest yet.
void draw_next_values(Canvas canvas, const Scene& scene, const Grid& grid,
                      const std::vector<Point>& covered);

/// Where several values fit, a dot for each shows which one is chosen.
void draw_alternatives(Canvas canvas, const Scene& scene, const Grid& grid, Entry entry);

/// Frames every cell that the mover may write in.
void draw_pulses(Canvas canvas, const Scene& scene, const Grid& grid);

}  // namespace parlor::render::views::sequencium
