#include "render/views/queen/piece.hpp"

#include "render/views/queen/shader.hpp"

namespace parlor::render::views::queen {
namespace {

/// A circle that lies on the board, seen from where she is.
struct Footprint {
    Point centre;
    float radius = 0;

    static constexpr float flatness = foreshortening * 1.2F;

    /// With room for a soft edge, which is stretched sideways too.
    [[nodiscard]] Rect bounds() const {
        return Rect::around(centre, 4 * radius, 2 * radius * flatness);
    }
    [[nodiscard]] float distance(Point point) const {
        const Point offset = point - centre;
        return length({offset.x * flatness, offset.y}) - radius * flatness;
    }
};

}  // namespace

float queen_height(const Grid& grid) {
    return std::round(std::max(grid.cell_size() * 0.95F, grid.surface().height / 18));
}

void QueenPainter::draw(Canvas canvas, const Scene& scene, const Grid& grid, Point centre,
                        const QueenLook& look) {
    const float height = queen_height(grid);
    const Point base = centre + Point{0, grid.cell_size() * 0.46F};
    if (!scene.theme.is_flat || look.lift > 0) {
        const Point fall{0.03F + 0.03F * look.lift, -0.065F};
        canvas.fill(Footprint{base + fall * height, base_radius * height},
                    pure_black.faded(0.5F / (1 + look.lift / 2) * look.opacity),
                    std::max(1.F, height * (0.05F + 0.02F * look.lift)));
    }
    const Color body_color = Color::hex(look.is_selected ? "#5E3F8E" : "#3C2860");
    const Image& sprite = sprites_.get(
        look.is_selected, {rounded(height), rounded(height)}, scene.theme, canvas.fonts(),
        [&](Canvas blank) { paint_queen(blank, scene.theme, body_color); });
    canvas.draw_centred(sprite, base - Point{0, height * (0.5F + 0.06F * look.lift)}, look.opacity);
}

}  // namespace parlor::render::views::queen
