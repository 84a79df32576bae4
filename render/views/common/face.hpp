#pragma once

#include "render/canvas/canvas.hpp"

namespace parlor::render {

/// A round, smiling face for a person, or a square one for the computer.
void draw_face(Canvas canvas, const Circle& head, bool is_computer, Color skin, Color ink);

}  // namespace parlor::render
