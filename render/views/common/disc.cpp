#include "render/views/common/disc.hpp"

namespace parlor::render {
namespace {

constexpr float disc_thickness = 0.13F;

/// How steeply the face falls away from the middle, at `r` from 0 (the middle) to 1 (the edge).
float disc_slope(float r, DiscFace face) {
    const auto bump = [r](float at, float width) {
        const float offset = (r - at) / width;
        return std::exp(-offset * offset);
    };
    const auto groove = [&](float at) {
        return bump(at - 0.028F, 0.028F) - bump(at + 0.028F, 0.028F);
    };
    const float rounded_edge = 1.5F * bump(1, 0.085F);
    const float step_up_to_rim = -0.75F * bump(0.76F, 0.04F);
    const float rings = face == DiscFace::Ringed ? 0.5F * (groove(0.54F) + groove(0.33F)) : 0;
    return rounded_edge + step_up_to_rim + rings + 0.1F * r;
}

Color shade_face(Point offset, Color color, DiscFace face) {
    constexpr Point towards_light{-0.55F, -0.835F};
    const float r = length(offset);
    const float slope = disc_slope(r, face);
    const float tilt = slope / std::sqrt(1 + slope * slope);
    const float facing = r > 0 ? tilt * dot(offset, towards_light) / r : 0;
    const float sweep = dot(offset, towards_light);
    const float gloss = 0.42F * std::pow(std::max(facing, 0.F), 1.4F) + 0.035F * (sweep + 1);
    const float shadow =
        0.42F * std::min(facing, 0.F) - 0.07F * std::abs(tilt) + 0.035F * (sweep - 1);
    return mix(color.lit(1 + shadow), pure_white, gloss);
}

}  // namespace

Point face_centre(const Circle& disc, const Theme& theme) {
    return disc.centre - Point{0, theme.is_flat ? 0 : disc.radius * disc_thickness / 2};
}

void draw_disc(Canvas canvas, const Circle& disc, Color color, const Theme& theme, DiscFace face) {
    if (theme.is_flat) {
        draw_flat_piece(canvas, disc, color, theme);
        return;
    }
    const float radius = disc.radius * (1 - disc_thickness / 4);
    const Point top = face_centre(disc, theme);
    const Point base = disc.centre * 2 - top;
    canvas.shade(Stroke{{top, base}, 2 * radius}, [&](Point point) {
        const float across = (point.x - top.x) / radius;
        const float gleam = std::max(0.F, 1 - std::abs(across + 0.35F) * 1.6F);
        return mix(color.lit(0.56F - 0.1F * across), pure_white, 0.07F * gleam);
    });
    canvas.shade(Circle{top, radius}, [&](Point point) {
        return shade_face((point - top) * (1 / radius), color, face);
    });
}

void draw_disc_shadow(Canvas canvas, const Circle& disc, float lift, float opacity) {
    const Point fall = Point{0.04F + 0.06F * lift, 0.13F + 0.08F * lift} * disc.radius;
    canvas.fill(Circle{disc.centre + fall, disc.radius},
                pure_black.faded((0.5F - 0.08F * lift) * opacity),
                std::max(1.F, disc.radius * (0.3F + 0.3F * lift)));
}

}  // namespace parlor::render
