#pragma once

#include <utility>

#include "engine/core/seat.hpp"
#include "render/views/common/sprites.hpp"
#include "render/views/sequencium/engine_names.hpp"

namespace parlor::render::views::sequencium {

/// Red is dark with light numbers and Blue light with dark ones, so hue is not all that differs.
[[nodiscard]] Palette palette_of(Seat side);
[[nodiscard]] Palette palette_of(Seat side, const Theme& theme);
/// For a number on a counter of this colour.
[[nodiscard]] Color number_color(Color face);

/// A counter's part in its side's play.
enum class Role : std::uint8_t {
    Branch,   ///< Off the longest chain.
    Chain,    ///< On it.
    Tip,      ///< At its end.
    Preview,  ///< Not yet played.
};

struct CounterLook {
    Seat side = Seat::First;
    int value = 1;
    Role role = Role::Chain;
    /// From 0, on the board, to 1, in the hand.
    float lift = 0;
    float opacity = 1;
};

/// The bar from a parent's centre towards its child's.
void draw_link(Canvas canvas, const Theme& theme, Point from, Point to, float cell_size,
               const CounterLook& child);

/// Draws numbered counters, shading each kind only once for a size.
class CounterPainter {
public:
    void draw(Canvas canvas, const Theme& theme, Point centre, float cell_size,
              const CounterLook& look);

private:
    Sprites<std::pair<Seat, Role>> sprites_;
};

}  // namespace parlor::render::views::sequencium
