#pragma once

#include <tuple>

#include "engine/draughts/position.hpp"
#include "render/views/checkers/engine_names.hpp"
#include "render/views/common/scene.hpp"
#include "render/views/common/sprites.hpp"

namespace parlor::render::views::checkers {

/// The side's own colours, and those that it has in a theme.
[[nodiscard]] Palette palette_of(Side side);
[[nodiscard]] Palette palette_of(Side side, const Theme& theme);

/// Which of its palette's colours a piece has.
enum class Tone : std::uint8_t { Stuck, Movable, Selected };

struct PieceLook {
    Side side = Side::Black;
    bool is_king = false;
    Tone tone = Tone::Stuck;
    /// From 0, on the board, to 1, in the hand.
    float lift = 0;
    float opacity = 1;
};

/// A piece's radius, as a share of a square's side.
inline constexpr float piece_radius = 0.405F;

/// Draws men and kings, shading each kind only once for a size.
class PiecePainter {
public:
    void draw(Canvas canvas, const Scene& scene, Point centre, float square_size,
              const PieceLook& look);

private:
    Sprites<std::tuple<Side, bool, Tone>> sprites_;
};

}  // namespace parlor::render::views::checkers
