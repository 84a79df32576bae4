#pragma once

#include "render/canvas/canvas.hpp"
#include "render/views/ludo/engine_names.hpp"

namespace parlor::render::views::ludo {

/// The top of a die, with nothing around it but a thin edge.
void draw_die_face(Canvas canvas, const Rect& box, int value, float opacity = 1);

/// A die at rest in `box`, with its depth and shadow. A `value` of 0 shows a question mark.
void draw_die(Canvas canvas, const Rect& box, int value);

/// A die that is `share` of the way through a throw, which ends in `box` with `value` on top.
/// Throws with different numbers spin differently.
void draw_tumbling_die(Canvas canvas, const Rect& box, int value, float share,
                       std::size_t throw_number);

}  // namespace parlor::render::views::ludo
