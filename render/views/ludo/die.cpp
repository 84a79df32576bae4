#include "render/views/ludo/die.hpp"

#include <array>

#include "render/style/animation.hpp"

namespace parlor::render::views::ludo {
namespace {

constexpr Color ivory = Color::hex("#FFFDF6");
constexpr Color ivory_edge = Color::hex("#B9AE98");
constexpr Color pip_color = Color::hex("#221A14");

// On a face that reaches from -1 to 1.
constexpr float pip_radius = 0.19F;
constexpr float corner_radius = 0.36F;

std::vector<Point> pips_of(int value) {
    constexpr std::array<Point, 3> pairs{{{0.5F, -0.5F}, {0.5F, 0.5F}, {0.5F, 0}}};
    std::vector<Point> pips(value % 2 == 1 ? 1U : 0U);
    for (std::size_t i = 0; i < static_cast<std::size_t>(value / 2); ++i) {
        pips.push_back(pairs.at(i));
        pips.push_back(pairs.at(i) * -1);
    }
    return pips;
}

/// A direction in space: on the screen, and towards the eye.
struct Axis {
    Point flat;
    float depth = 0;

    [[nodiscard]] Axis reversed() const { return {flat * -1, -depth}; }

    /// Rolled forwards, then sideways, then spun on the table, by angles in radians.
    [[nodiscard]] Axis turned(float forwards, float sideways, float spin) const {
        const auto turn = [](Point point, float angle) {
            const Point by = heading(angle);
            return by * point.x + Point{-by.y, by.x} * point.y;
        };
        const Point first = turn({flat.y, depth}, forwards);
        const Point second = turn({flat.x, first.y}, sideways);
        return {turn({second.x, first.x}, spin), second.y};
    }
};

/// One side of a cube, as the eye sees it.
struct Facet {
    Axis normal;
    Axis across;
    Axis down;
    int value = 0;
};

/// The three sides that face the eye, given the cube's axes with the top's last.
std::array<Facet, 3> visible_facets(const std::array<Axis, 3>& axes, int top) {
    // Opposite faces add up to seven, so each axis takes one of the pairs 1-6, 2-5 and 3-4.
    const int pair = std::min(top, 7 - top);
    const std::array values{pair % 3 + 1, (pair + 1) % 3 + 1, top};
    std::array<Facet, 3> facets;
    for (std::size_t i = 0; i < facets.size(); ++i) {
        const bool is_front = axes[i].depth >= 0;
        facets[i] = {is_front ? axes[i] : axes[i].reversed(), axes[(i + 1) % 3], axes[(i + 2) % 3],
                     is_front ? values[i] : 7 - values[i]};
    }
    return facets;
}

void draw_cube(Canvas canvas, const Circle& body, const std::array<Facet, 3>& facets) {
    const auto on = [&](const Facet& facet, Point point, float height) {
        return body.centre + (facet.normal.flat * height + facet.across.flat * point.x +
                              facet.down.flat * point.y) *
                                 body.radius;
    };
    const auto square = [&](const Facet& facet, float height, float rounding) {
        constexpr float reach = 1 - corner_radius;
        return Polygon{{on(facet, {-reach, -reach}, height), on(facet, {reach, -reach}, height),
                        on(facet, {reach, reach}, height), on(facet, {-reach, reach}, height)},
                       rounding * body.radius};
    };
    // A smaller cube, grown evenly in every direction, has a die's rounded edges.
    for (const Facet& facet : facets) {
        canvas.fill(square(facet, 1 - corner_radius, corner_radius), ivory_edge);
    }
    for (const Facet& facet : facets) {
        const float facing = facet.normal.depth;
        canvas.fill(square(facet, 0.92F, 0.9F * corner_radius * facing),
                    mix(ivory_edge, ivory, std::sqrt(facing)));
        for (const Point pip : pips_of(facet.value)) {
            Polygon oval{arc(pip, pip_radius, 0, 1)};
            for (Point& point : oval.points) {
                point = on(facet, point, 0.94F);
            }
            canvas.fill(oval, pip_color.faded(std::min(1.F, 3 * facing)));
        }
    }
}

void draw_die_shadow(Canvas canvas, const Rect& box, float height) {
    const Rect fallen = box.moved(Point{0.04F, 0.1F} * (box.width * (1 + height)));
    canvas.fill(RoundedRect{fallen, box.width * (0.2F + 0.3F * height)}, pure_black.faded(0.42F),
                std::max(1.F, box.width * (0.2F + 0.3F * height)));
}

}  // namespace

void draw_die_face(Canvas canvas, const Rect& box, int value, float opacity) {
    const float half = box.width / 2;
    canvas.fill(RoundedRect{box, corner_radius * half}, ivory.faded(opacity));
    canvas.fill(Outline{RoundedRect{box, corner_radius * half}, std::max(1.F, half * 0.04F)},
                pip_color.faded(0.55F * opacity));
    for (const Point pip : pips_of(value)) {
        canvas.fill(Circle{box.centre() + pip * half, pip_radius * half}, pip_color.faded(opacity));
    }
}

void draw_die(Canvas canvas, const Rect& box, int value) {
    draw_die_shadow(canvas, box, 0);
    const float edge = std::max(1.F, box.width * 0.025F);
    canvas.fill(RoundedRect{{box.x, box.y, box.width, box.height + 2 * edge},
                            corner_radius * box.width / 2},
                ivory_edge);
    draw_die_face(canvas, box.inset(edge), value);
    if (value == 0) {
        canvas.text_at("?", box.centre(), {std::round(box.width * 0.7F), pip_color, Weight::Bold});
    }
}

void draw_tumbling_die(Canvas canvas, const Rect& box, int value, float share,
                       std::size_t throw_number) {
    const float left = (1 - share) * (1 - share);
    // One high bounce and a low one.
    constexpr float first_bounce = 0.6F;
    const float height = share < first_bounce
                             ? arched(share / first_bounce)
                             : 0.25F * arched((share - first_bounce) / (1 - first_bounce));
    const Point swerve = heading(real(throw_number % 64) * 2.4F);
    const Rect ground = box.moved(swerve * (0.3F * box.width * arched(share)));
    draw_die_shadow(canvas, ground, height);

    std::array<Axis, 3> axes{{{{1, 0}, 0}, {{0, 1}, 0}, {{0, 0}, 1}}};
    for (Axis& axis : axes) {
        axis = axis.turned(left * std::copysign(2.5F * pi, swerve.y),
                           left * std::copysign(1.5F * pi, swerve.x), left * pi);
    }
    const Point centre = ground.centre() - Point{0, 0.3F * box.width * height};
    draw_cube(canvas, {centre, box.width / 2 * (1 + 0.2F * height)}, visible_facets(axes, value));
}

}  // namespace parlor::render::views::ludo
