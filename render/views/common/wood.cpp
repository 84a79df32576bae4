#include "render/views/common/wood.hpp"

#include <array>

#include "engine/core/random.hpp"

namespace parlor::render {
namespace {

constexpr std::size_t noise_period = 4096;

/// A wavering line from about -1 to 1, with a bump every eight units. Wood is looked up in it
/// rather than computed, because a board has half a million pixels and is needed for the first
/// frame.
constexpr auto noise_line = [] {
    constexpr std::size_t spacing = 8;
    const auto knot = [](std::size_t index) {
        return real(scramble(index % (noise_period / spacing) + 1) % 2001) / 1000 - 1;
    };
    std::array<float, noise_period + 1> line{};
    for (std::size_t i = 0; i < line.size(); ++i) {
        const float share = real(i % spacing) / spacing;
        const float smooth = share * share * (3 - 2 * share);
        line[i] = knot(i / spacing) * (1 - smooth) + knot(i / spacing + 1) * smooth;
    }
    return line;
}();

/// `position` must not be negative.
float noise(float position) {
    const auto whole = static_cast<int>(position);
    const std::size_t index = static_cast<std::size_t>(whole) % noise_period;
    return noise_line[index] +
           (noise_line[index + 1] - noise_line[index]) * (position - real(whole));
}

}  // namespace

Veneer::Veneer(Color color, Grain grain, float pattern_size, int seed)
    : color_{color},
      grain_{grain},
      frequency_{1 / std::max(pattern_size, 60.F)},
      strength_{color.green > 0.6F ? 0.022F : 0.058F} {
    Random random{static_cast<std::uint64_t>(seed)};
    origin_ = {real(random.between(50, 900)), real(random.between(50, 900))};
    tone_ = 1 + strength_ * real(random.between(-45, 45)) / 100;
}

Color Veneer::operator()(Point point) const {
    const Point scaled = (grain_ == Grain::Across ? point : Point{point.y, point.x}) * frequency_;
    const float along = origin_.x + scaled.x * 5;
    const float across = origin_.y + scaled.y * 40;
    // The growth rings wander a little as they run along the plank.
    const float ring = across + 2.2F * noise(along + scaled.y * 3);
    const float streaks =
        0.7F * noise(ring) + 0.6F * noise(ring * 3.7F) + 0.5F * noise(ring * 9.1F);
    return color_.lit(tone_ + strength_ * streaks);
}

void draw_veneer(Canvas canvas, const Rect& rect, Color color, const Theme& theme,
                 Veneer::Grain grain, float pattern_size, int seed) {
    if (theme.is_flat) {
        canvas.fill(rect, color);
    } else {
        canvas.clipped(rect).shade(RoundedRect{rect.inset(-1000)},
                                   Veneer{color, grain, pattern_size, seed});
    }
}

float frame_shadow_reach(float width) {
    return std::ceil(width * 0.9F);
}

void draw_frame(Canvas canvas, const Rect& inner, float width, const Theme& theme) {
    const RoundedRect outer{inner.inset(-width), width * 0.4F};
    if (theme.is_flat) {
        canvas.fill(Outline{outer, width * 2}, theme.frame);
        return;
    }
    canvas.fill(RoundedRect{outer.rect.moved({0, width * 0.22F}), outer.radius},
                pure_black.faded(0.6F), std::max(1.F, width * 1.2F));

    const Veneer horizontal{theme.frame, Veneer::Grain::Across, width * 4, 1};
    const Veneer vertical{theme.frame.lit(0.94F), Veneer::Grain::Down, width * 4, 2};
    const float bevel = std::max(1.F, width * 0.14F);
    canvas.shade(Outline{outer, width * 1.5F}, [&](Point point) {
        const Point offset = point - inner.centre();
        const bool is_horizontal =
            std::abs(offset.y) - inner.height / 2 > std::abs(offset.x) - inner.width / 2;
        // The outer edge is rounded off, so it catches the light at the top and the left.
        const float edge = std::max(0.F, 1 + outer.distance(point) / bevel);
        const float side = (is_horizontal ? offset.y : offset.x) < 0 ? 0.5F : -0.35F;
        return (is_horizontal ? horizontal(point) : vertical(point)).lit(1 + edge * side);
    });

    const float inlay = std::max(1.F, std::round(width * 0.05F));
    canvas.fill(Outline{RoundedRect{inner.inset(-2 * inlay)}, inlay},
                theme.frame_text.faded(0.55F));
    canvas.fill(Outline{RoundedRect{inner.inset(-inlay)}, inlay}, pure_black.faded(0.45F));
}

}  // namespace parlor::render
