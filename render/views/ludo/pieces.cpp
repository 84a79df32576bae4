#include "render/views/ludo/pieces.hpp"

#include "render/views/common/disc.hpp"

namespace parlor::render::views::ludo {
namespace {

/// Whether white would not show on it.
bool is_pale(const Palette& palette) {
    return contrast(palette.primary, pure_white) < 3;
}

/// Each colour's own shape, for those who cannot tell the colours apart.
void draw_symbol(Canvas canvas, PlayerColor color, const Circle& within, Color ink) {
    const auto at = [&](float x, float y) { return within.centre + Point{x, y} * within.radius; };
    const float rounding = within.radius * 0.12F;
    switch (color) {
        case PlayerColor::Green:
            canvas.fill(Polygon{{at(0, -0.92F), at(0.82F, 0.52F), at(-0.82F, 0.52F)}, rounding},
                        ink);
            break;
        case PlayerColor::Yellow:
            canvas.fill(
                Outline{Circle{within.centre, within.radius * 0.92F}, within.radius * 0.42F}, ink);
            break;
        case PlayerColor::Blue:
            canvas.fill(RoundedRect{within.bounds().inset(within.radius * 0.26F), rounding}, ink);
            break;
        case PlayerColor::Red:
            canvas.fill(Union{Stroke{{at(-0.76F, 0), at(0.76F, 0)}, within.radius * 0.5F},
                              Stroke{{at(0, -0.76F), at(0, 0.76F)}, within.radius * 0.5F}},
                        ink);
            break;
    }
}

void paint_piece(Canvas canvas, const Theme& theme, const PieceLook& look) {
    const Palette palette = palette_of(look.color, theme);
    Color color = palette.primary;
    if (look.tone != Tone::Plain) {
        color = look.tone == Tone::Stuck ? palette.dark : palette.light;
    }
    // The dark edge keeps a piece distinct on squares of its own colour.
    const float edge = std::max(0.6F, look.spot.radius * 0.04F);
    canvas.fill(look.spot, palette.secondary);
    draw_disc(canvas, {look.spot.centre, look.spot.radius - edge}, color, theme, DiscFace::Plain);
    const Color ink = is_pale(palette) ? palette.secondary : Color::hex("#FFF8E8");
    draw_symbol(canvas, look.color, {face_centre(look.spot, theme), look.spot.radius * 0.44F},
                ink.faded(look.tone == Tone::Stuck ? 0.65F : 0.95F));
}

}  // namespace

Palette palette_of(PlayerColor color) {
    constexpr auto hex = Color::hex;
    constexpr PerColor<Palette> palettes{{{
        {hex("#2A9A55"), hex("#1F683D"), hex("#4CC079"), hex("#0E3D21")},
        {hex("#F6C62F"), hex("#BF982A"), hex("#FFDF6B"), hex("#573F04")},
        {hex("#2F72D6"), hex("#234A88"), hex("#5C9AF2"), hex("#10295A")},
        {hex("#D2352E"), hex("#8B2824"), hex("#F2625A"), hex("#5A100D")},
    }}};
    return palettes[color];
}

Palette palette_of(PlayerColor color, const Theme& theme) {
    return theme.palette(name_of(color), palette_of(color));
}

void PiecePainter::draw(Canvas canvas, const Scene& scene, float unit, const PieceLook& look) {
    const Circle& spot = look.spot;
    if (look.opacity >= 1 && (!scene.theme.is_flat || look.lift > 0)) {
        draw_disc_shadow(canvas, spot, std::min(look.lift, 1.F));
    }
    const int diameter = rounded(2 * spot.radius);
    const int side = rounded(unit) + 2;
    const Image& sprite =
        sprites_.get({look.color, look.tone, diameter}, {side, side}, scene.theme, canvas.fonts(),
                     [&](Canvas blank) {
                         const Circle middle{blank.bounds().centre(), real(diameter) / 2};
                         paint_piece(blank, scene.theme, {look.color, middle, look.tone});
                     });
    canvas.draw_centred(sprite, spot.centre - Point{0.15F, 1} * (spot.radius * look.lift),
                        look.opacity);
}

}  // namespace parlor::render::views::ludo
