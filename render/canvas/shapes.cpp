#include "render/canvas/shapes.hpp"

#include <limits>

namespace parlor::render {
namespace {

Rect bounds_of(const std::vector<Point>& points, float margin) {
    if (points.empty()) {
        return {};
    }
    Point low = points.front();
    Point high = low;
    for (const Point point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return Rect{low.x, low.y, high.x - low.x, high.y - low.y}.inset(-margin);
}

float squared_distance_to_segment(Point point, Point from, Point to) {
    const Point along = to - from;
    const float span = dot(along, along);
    const float share = span > 0 ? std::clamp(dot(point - from, along) / span, 0.F, 1.F) : 0;
    const Point gap = point - mix(from, to, share);
    return dot(gap, gap);
}

}  // namespace

Rect Stroke::bounds() const {
    return bounds_of(points, width / 2);
}

float Stroke::distance(Point point) const {
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point previous = points[i > 0 ? i - 1 : 0];
        nearest = std::min(nearest, squared_distance_to_segment(point, previous, points[i]));
    }
    return std::sqrt(nearest) - width / 2;
}

Rect Polygon::bounds() const {
    return bounds_of(points, rounding);
}

float Polygon::distance(Point point) const {
    float nearest = std::numeric_limits<float>::max();
    bool inside = false;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point from = points[i > 0 ? i - 1 : points.size() - 1];
        const Point to = points[i];
        nearest = std::min(nearest, squared_distance_to_segment(point, from, to));
        // A point is inside if a ray from it to the right crosses an odd number of sides.
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < mix(from, to, (point.y - from.y) / (to.y - from.y)).x) {
            inside = !inside;
        }
    }
    return (inside ? -std::sqrt(nearest) : std::sqrt(nearest)) - rounding;
}

std::vector<Point> arc(Point centre, float radius, float from, float to) {
    constexpr float pieces_a_turn = 32;
    const int pieces = std::max(2, rounded(std::abs(to - from) * pieces_a_turn));
    std::vector<Point> points;
    for (int i = 0; i <= pieces; ++i) {
        points.push_back(centre +
                         heading(2 * pi * std::lerp(from, to, real(i) / real(pieces))) * radius);
    }
    return points;
}

Polygon star(Point centre, float radius) {
    constexpr int corners = 10;
    Polygon shape{{}, radius * 0.04F};
    for (int i = 0; i < corners; ++i) {
        const float reach = i % 2 == 0 ? radius : radius * 0.43F;
        shape.points.push_back(centre + heading(2 * pi * real(i) / corners - pi / 2) * reach);
    }
    return shape;
}

Union<Stroke, Polygon> arrow(std::vector<Point> path, float width) {
    const Point tip = path.back();
    const Point last_leg = tip - path[path.size() - 2];
    const Point forward = last_leg * (width / std::max(length(last_leg), 1e-3F));
    const Point sideways{-forward.y, forward.x};
    const Point base = tip - forward * 2.1F;
    path.back() = base;
    return {Stroke{std::move(path), width},
            Polygon{{tip, base + sideways * 1.35F, base - sideways * 1.35F}, width * 0.12F}};
}

}  // namespace parlor::render
