#pragma once

#include <cstdint>
#include <tuple>

#include "engine/ludo/colour.hpp"
#include "render/views/common/sprites.hpp"

namespace parlor::render::views::ludo {

using namespace parlor::ludo;

/// The colour's own palette, and the one that it has in a theme.
[[nodiscard]] Palette palette_of(Colour colour);
[[nodiscard]] Palette palette_of(Colour colour, const Theme& theme);
/// Whether white would not show on it.
[[nodiscard]] bool is_pale(const Palette& palette);

/// Each colour's own shape, for those who cannot tell the colours apart.
void draw_sign(Canvas canvas, Colour colour, const Circle& within, Color ink);

enum class Tone : std::uint8_t { Plain, Stuck, Selected };

/// A piece as it is to be drawn.
struct Figure {
    Colour colour = Colour::Green;
    Circle spot;
    Tone tone = Tone::Plain;
    /// Its height above the board, in radii.
    float lift = 0;
    float opacity = 1;
};

class PiecePainter {
public:
    /// `unit` is the side of a square.
    void draw(Canvas canvas, const Scene& scene, float unit, const Figure& figure);

private:
    /// By colour, tone and diameter.
    Sprites<std::tuple<Colour, Tone, int>> sprites_;
};

}  // namespace parlor::render::views::ludo
