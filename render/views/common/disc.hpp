#pragma once

#include "render/canvas/canvas.hpp"
#include "render/style/theme.hpp"

namespace parlor::render {

enum class DiscFace : std::uint8_t {
    /// Turned with rings, as a draughtsman is.
    Ringed,
    /// Smooth within its rim, to carry a number or an emblem.
    Plain,
};

/// A piece of any shape in a flat theme: plain colour within a rim.
template <Shape Figure>
void draw_flat_piece(Canvas canvas, const Figure& shape, Color color, const Theme& theme) {
    const float rim = shape.bounds().width * (theme.has_outlines ? 0.05F : 0.025F);
    canvas.fill(shape, color);
    canvas.fill(Outline{shape, std::max(1.F, rim)},
                theme.has_outlines ? ink_on(color) : color.lit(0.55F));
}

/// A lacquered wooden disc lit from the top left, with a little of its side showing; or a plain
/// circle in a flat theme. It casts no shadow. Shading is slow, so keep the result in a Sprites.
void draw_disc(Canvas canvas, const Circle& disc, Color color, const Theme& theme,
               DiscFace face = DiscFace::Ringed);

/// The middle of the disc's top face, which lies a little above the middle of the whole.
[[nodiscard]] Point face_centre(const Circle& disc, const Theme& theme);

/// The shadow of a disc that is `lift` above the board, from 0 to 1.
void draw_disc_shadow(Canvas canvas, const Circle& disc, float lift = 0, float opacity = 1);

}  // namespace parlor::render
