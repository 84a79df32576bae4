#include "render/views/checkers/pieces.hpp"

#include "render/views/common/disc.hpp"

namespace parlor::render::views::checkers {
namespace {

Color color_of(const PieceLook& look, const Theme& theme) {
    const Palette palette = palette_of(look.side, theme);
    if (look.tone == Tone::Selected) {
        return palette.light;
    }
    return look.tone == Tone::Movable ? palette.primary : palette.dark;
}

void draw_crown(Canvas canvas, Point centre, float radius, Color ground) {
    const auto at = [&](float x, float y) { return centre + Point{x, y} * radius; };
    const bool is_on_dark = ink_on(ground) == pure_white;
    // Old gold shows on ivory, and bright gold on ebony.
    const Color top = Color::hex(is_on_dark ? "#FFE49A" : "#C98A1E");
    const Color bottom = Color::hex(is_on_dark ? "#D8962B" : "#85520C");
    const auto gold = [&](Point point) {
        return mix(top, bottom, (point.y - centre.y) / radius + 0.45F);
    };
    const auto emboss = [&](const auto& shape) {
        canvas.fill(shape, pure_black.faded(is_on_dark ? 0.7F : 0.2F),
                    std::max(1.F, radius * 0.12F));
        canvas.shade(shape, gold);
    };
    const Union jewels{Circle{at(0, -0.42F), radius * 0.075F},
                       Union{Circle{at(-0.45F, -0.24F), radius * 0.07F},
                             Circle{at(0.45F, -0.24F), radius * 0.07F}}};
    const Polygon points{{at(-0.34F, 0.2F), at(-0.44F, -0.2F), at(-0.19F, 0.01F), at(0, -0.37F),
                          at(0.19F, 0.01F), at(0.44F, -0.2F), at(0.34F, 0.2F)},
                         radius * 0.015F};
    emboss(Union{points, jewels});
    emboss(Stroke{{at(-0.31F, 0.33F), at(0.31F, 0.33F)}, radius * 0.11F});
}

void paint_piece(Canvas canvas, const Theme& theme, float radius, const PieceLook& look) {
    const Circle disc{canvas.bounds().centre(), radius};
    const Color color = color_of(look, theme);
    if (look.is_king && theme.is_flat) {
        const RoundedRect square{disc.bounds().inset(radius * 0.04F), radius * 0.36F};
        draw_flat_piece(canvas, square, color, theme);
        return;
    }
    draw_disc(canvas, disc, color, theme, look.is_king ? DiscFace::Plain : DiscFace::Ringed);
    if (look.is_king) {
        draw_crown(canvas, face_centre(disc, theme), radius, palette_of(look.side, theme).dark);
    }
}

}  // namespace

Palette palette_of(Side side) {
    constexpr Palette ebony{.primary = Color::hex("#35353C"),
                            .dark = Color::hex("#1C1C20"),
                            .light = Color::hex("#565863"),
                            .secondary = Color::hex("#FFD478")};
    constexpr Palette ivory{.primary = Color::hex("#FCF5E2"),
                            .dark = Color::hex("#F7EFDA"),
                            .light = Color::hex("#FFFFFF"),
                            .secondary = Color::hex("#20170F")};
    return side == Side::Black ? ebony : ivory;
}

Palette palette_of(Side side, const Theme& theme) {
    return theme.palette(name_of(side), palette_of(side));
}

void PiecePainter::draw(Canvas canvas, const Scene& scene, Point centre, float square_size,
                        const PieceLook& look) {
    const float radius = square_size * piece_radius;
    if (!scene.theme.is_flat || look.lift > 0) {
        draw_disc_shadow(canvas, {centre, radius}, look.lift, look.opacity);
    }
    const int side = rounded(square_size);
    const Image& sprite = sprites_.get(
        {look.side, look.is_king, look.tone}, {side, side}, scene.theme, canvas.fonts(),
        [&](Canvas blank) { paint_piece(blank, scene.theme, radius, look); });
    canvas.draw_centred(sprite, centre - Point{0.03F, 0.085F} * (square_size * look.lift),
                        look.opacity);
}

}  // namespace parlor::render::views::checkers
