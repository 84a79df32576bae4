#include "render/views/ludo/signs.hpp"

namespace parlor::render::views::ludo {
namespace {

void draw_globe(Canvas canvas, const Circle& globe, const Theme& theme) {
    const float width = std::max(0.8F, globe.radius * 0.08F);
    const auto on = [&](float x, float y) { return globe.centre + Point{x, y} * globe.radius; };
    Stroke meridians{arc({}, 1, 0, 1), width};
    for (Point& point : meridians.points) {
        point = on(point.x * 0.45F, point.y * 0.97F);
    }
    canvas.fill(globe, theme.dark_square.lit(0.8F));
    canvas.fill(meridians, theme.light_square);
    canvas.fill(Stroke{{on(0, -1), on(0, 1)}, width}, theme.light_square);
    for (const float latitude : {-0.5F, 0.F, 0.5F}) {
        const float reach = std::sqrt(1 - latitude * latitude);
        canvas.fill(Stroke{{on(-reach, latitude), on(reach, latitude)}, width}, theme.light_square);
    }
    canvas.fill(Outline{Circle{globe.centre, globe.radius + width}, width * 1.6F}, theme.frame);
}

Polygon shield(const Circle& within) {
    Polygon shape{{{0, -0.92F},
                   {0.76F, -0.66F},
                   {0.76F, 0.05F},
                   {0.5F, 0.58F},
                   {0, 0.96F},
                   {-0.5F, 0.58F},
                   {-0.76F, 0.05F},
                   {-0.76F, -0.66F}},
                  within.radius * 0.06F};
    for (Point& point : shape.points) {
        point = within.centre + point * within.radius;
    }
    return shape;
}

}  // namespace

SquareSign sign_on(int place, const Setup& setup) {
    if (setup.is_shared_safe(place)) {
        return SquareSign::Shield;
    }
    switch (setup.square_at(place)) {
        case Square::Star: return SquareSign::Star;
        case Square::Globe: return SquareSign::Globe;
        case Square::Start:
            return setup.house.has(HouseRule::NoSafeSquares) ? SquareSign::None
                                                             : SquareSign::Shield;
        default: return SquareSign::None;
    }
}

void draw_sign(Canvas canvas, SquareSign sign, const Circle& within, Color color,
               const Theme& theme) {
    if (sign == SquareSign::Globe) {
        draw_globe(canvas, {within.centre, within.radius * 0.94F}, theme);
    } else if (sign != SquareSign::None) {
        const Polygon shape =
            sign == SquareSign::Star
                ? star(within.centre + Point{0, within.radius * 0.08F}, within.radius)
                : shield(within);
        canvas.fill(shape, color);
        canvas.fill(Outline{shape, std::max(1.F, within.radius * 0.08F)}, theme.frame.faded(0.8F));
    }
}

}  // namespace parlor::render::views::ludo
