#pragma once

#include <cstdint>
#include <tuple>

#include "engine/ludo/player_color.hpp"
#include "render/views/common/scene.hpp"
#include "render/views/common/sprites.hpp"
#include "render/views/ludo/engine_names.hpp"

namespace parlor::render::views::ludo {

/// The colour's own palette, and the one that it has in a theme.
[[nodiscard]] Palette palette_of(PlayerColor color);
[[nodiscard]] Palette palette_of(PlayerColor color, const Theme& theme);

enum class Tone : std::uint8_t { Plain, Stuck, Selected };

/// A piece as it is to be drawn.
struct PieceLook {
    PlayerColor color = PlayerColor::Green;
    Circle spot;
    Tone tone = Tone::Plain;
    /// Its height above the board, in radii.
    float lift = 0;
    float opacity = 1;
};

class PiecePainter {
public:
    /// `unit` is the side of a square.
    void draw(Canvas canvas, const Scene& scene, float unit, const PieceLook& look);

private:
    /// By colour, tone and diameter.
    Sprites<std::tuple<PlayerColor, Tone, int>> sprites_;
};

}  // namespace parlor::render::views::ludo
