#pragma once

#include "render/views/common/grid.hpp"
#include "render/views/common/sprites.hpp"

namespace parlor::render::views::queen {

struct QueenLook {
    bool is_selected = false;
    /// From 0, on the board, to 1, in the hand.
    float lift = 0;
    float opacity = 1;
};

/// In pixels. On a board of tiny squares she stands taller than her own, so that she can be found.
[[nodiscard]] float queen_height(const Grid& grid);

/// Draws the queen and her shadow, shading her only once for a size.
class QueenPainter {
public:
    /// `centre` is the middle of the square that she stands on.
    void draw(Canvas canvas, const Scene& scene, const Grid& grid, Point centre,
              const QueenLook& look);

private:
    Sprites<bool> sprites_;
};

}  // namespace parlor::render::views::queen
