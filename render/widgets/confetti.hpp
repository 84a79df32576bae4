#pragma once

#include "render/canvas/canvas.hpp"
#include "render/style/animation.hpp"

namespace parlor::render {

inline constexpr Seconds confetti_time{2.2};

/// Paper of many colours, and most of it in `color`, `elapsed` after it was thrown up over `area`.
void draw_confetti(Canvas canvas, const Rect& area, Color color, Seconds elapsed);

}  // namespace parlor::render
