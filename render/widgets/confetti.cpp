#include "render/widgets/confetti.hpp"

#include "engine/core/random.hpp"
#include "render/style/theme.hpp"

namespace parlor::render {

void draw_confetti(Canvas canvas, const Rect& area, Color color, Seconds elapsed) {
    constexpr int pieces = 120;
    const float share = progress(elapsed, {}, confetti_time);
    // The air soon stops the throw, and then the paper sinks.
    const float thrown = 1 - std::exp(-7 * share);
    const float sunk = share * share * 0.7F;
    Random random{1};
    const auto between = [&](float low, float high) {
        return std::lerp(low, high, real(random.below(1000)) / 1000);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const Point way = heading(between(-0.92F, -0.08F) * pi) * between(0.3F, 0.66F);
        const float spin = between(-20, 20) * share + between(0, pi);
        const Color paper = piece % 3 == 0 ? color : Color::hex(random.pick(named_colors()).hex);
        const Point centre = area.centre() + Point{way.x * area.width * thrown,
                                                   (way.y * thrown + sunk + 0.12F) * area.height};
        const Point along = heading(spin) * (area.height * 0.012F);
        const Point across =
            Point{-along.y, along.x} * (0.15F + 0.45F * std::abs(std::sin(2 * spin)));
        canvas.fill(Polygon{{centre + along + across, centre + along - across,
                             centre - along - across, centre - along + across}},
                    paper.faded(std::min(1.F, 4 * (1 - share))));
    }
}

}  // namespace parlor::render
