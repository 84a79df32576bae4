#pragma once

#include <vector>

#include "render/canvas/canvas.hpp"

namespace parlor::render {

/// The arrow of a hint. Its dark edge shows it to those who cannot tell its hue from the board's.
inline void draw_advice_arrow(Canvas canvas, std::vector<Point> path, float width, Color color) {
    const auto shape = arrow(std::move(path), width);
    canvas.fill(shape, Color::hex("#061426").faded(color.alpha), std::max(3.F, width * 0.8F));
    canvas.fill(shape, color.lit(1.15F));
}

}  // namespace parlor::render
