#pragma once

#include "render/canvas/canvas.hpp"
#include "render/style/theme.hpp"

namespace parlor::render::views::queen {

/// The radius of her base, as a share of her height.
inline constexpr float base_radius = 0.3F;
/// How high a circle on the board looks, for its width: she is seen from a little above.
inline constexpr float foreshortening = 0.26F;

/// A chess queen in lacquer and gold, as tall as the canvas and in the middle of it. Shading is
/// slow, so keep the result.
void paint_queen(Canvas canvas, const Theme& theme, Color body_color);

}  // namespace parlor::render::views::queen
