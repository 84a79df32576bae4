#include "render/views/sequencium/counters.hpp"

#include "engine/sequencium/text.hpp"
#include "render/views/common/disc.hpp"

namespace parlor::render::views::sequencium {
namespace {

/// In a small cell a counter takes up more of the room, to keep its number readable.
float radius_of(Role role, float cell_size) {
    const float smallness = std::clamp((56 - cell_size) / 28, 0.F, 1.F);
    return cell_size * (role == Role::Branch ? std::lerp(0.29F, 0.37F, smallness)
                                             : std::lerp(0.365F, 0.425F, smallness));
}

Color color_of(const CounterLook& look, const Theme& theme) {
    const Palette palette = palette_of(look.side, theme);
    if (look.role == Role::Preview) {
        return palette.light;
    }
    return look.role == Role::Branch ? palette.dark : palette.primary;
}

void paint_counter(Canvas canvas, const Theme& theme, float radius, const CounterLook& look) {
    const Circle disc{canvas.bounds().centre(), radius};
    draw_disc(canvas, disc, color_of(look, theme), theme, DiscFace::Plain);
    if (look.role == Role::Tip) {
        const Outline ring{Circle{face_centre(disc, theme), radius * 0.88F},
                           std::max(1.5F, radius * 0.11F)};
        canvas.fill(ring, pure_black.faded(0.45F), std::max(2.F, radius * 0.09F));
        canvas.fill(ring, Color::hex("#FFD66E"));
    }
}

TextStyle number_style(const CounterLook& look, const Theme& theme, float radius) {
    constexpr std::array size_by_digits{1.04F, 0.85F, 0.62F};
    const float size = radius * size_by_digits.at(std::to_string(look.value).size() - 1);
    return {std::max(7.F, std::round(size)), number_color(color_of(look, theme)), Weight::Bold};
}

}  // namespace

Palette palette_of(Seat side) {
    constexpr Palette crimson{.primary = Color::hex("#B92B27"),
                              .dark = Color::hex("#8E403A"),
                              .light = Color::hex("#CC3D35"),
                              .secondary = Color::hex("#8F1D1A")};
    constexpr Palette azure{.primary = Color::hex("#6DB4F2"),
                            .dark = Color::hex("#8FAECB"),
                            .light = Color::hex("#A3D2FB"),
                            .secondary = Color::hex("#1C5796")};
    return side == red ? crimson : azure;
}

Palette palette_of(Seat side, const Theme& theme) {
    return theme.palette(name_of(side), palette_of(side));
}

Color number_color(Color face) {
    return legible_on(face, Color::hex(ink_on(face) == pure_white ? "#FFF8EC" : "#0B2140"));
}

void draw_link(Canvas canvas, const Theme& theme, Point from, Point to, float cell_size,
               const CounterLook& child) {
    const Palette palette = palette_of(child.side, theme);
    if (child.role == Role::Preview) {
        // It stops at the rim, or it would show through the counter.
        to = mix(to, from, radius_of(child.role, cell_size) / length(to - from));
    }
    if (child.role == Role::Branch || child.role == Role::Preview) {
        canvas.fill(Stroke{{from, to}, std::max(1.5F, cell_size * 0.05F)},
                    palette.secondary.faded(0.7F * child.opacity));
        return;
    }
    // The dark edge shows which of two crossing links lies on top.
    const float width = cell_size * 0.16F;
    canvas.fill(Stroke{{from, to}, width}, palette.secondary.lit(0.8F));
    canvas.fill(Stroke{{from, to}, width - std::max(2.F, cell_size * 0.04F)}, palette.primary);
}

void CounterPainter::draw(Canvas canvas, const Theme& theme, Point centre, float cell_size,
                          const CounterLook& look) {
    const float radius = radius_of(look.role, cell_size);
    if (look.lift > 0 || (!theme.is_flat && look.role != Role::Preview)) {
        draw_disc_shadow(canvas, {centre, radius}, look.lift, 0.8F * look.opacity);
    }
    const int side = rounded(cell_size);
    const Image& sprite =
        sprites_.get({look.side, look.role}, {side, side}, theme, canvas.fonts(),
                     [&](Canvas blank) { paint_counter(blank, theme, radius, look); });
    const Circle lifted{centre - Point{0.02F, 0.06F} * (cell_size * look.lift), radius};
    canvas.draw_centred(sprite, lifted.centre, look.opacity);

    const TextStyle style = number_style(look, theme, radius);
    canvas.text_at(std::to_string(look.value), face_centre(lifted, theme),
                   style.in(style.color.faded(look.opacity)));
}

}  // namespace parlor::render::views::sequencium
