#pragma once

#include <string_view>

#include "render/canvas/canvas.hpp"

namespace parlor::render {

/// A square's name, on a dark tab that hangs from `corner`.
inline void draw_square_label(Canvas canvas, std::string_view text, Point corner,
                              const TextStyle& style) {
    const Rect tab{corner.x, corner.y, canvas.fonts().width(text, style) + style.size / 2,
                   style.size * 1.3F};
    canvas.fill(tab, pure_black.faded(0.66F));
    canvas.text_at(text, tab.centre(), style);
}

}  // namespace parlor::render
