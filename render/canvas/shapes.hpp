#pragma once

#include <concepts>
#include <vector>

#include "render/canvas/geometry.hpp"

namespace parlor::render {

/// A shape says how far a point is from its edge, negative inside. That one number gives smooth
/// edges, soft shadows and outlines at any size. It must never overstate the distance, because the
/// canvas skips that many pixels.
template <typename T>
concept Shape = requires(const T& shape, Point point) {
    { shape.bounds() } -> std::same_as<Rect>;
    { shape.distance(point) } -> std::same_as<float>;
};

struct Circle {
    Point centre;
    float radius = 0;

    [[nodiscard]] Rect bounds() const { return Rect::around(centre, 2 * radius, 2 * radius); }
    [[nodiscard]] float distance(Point point) const { return length(point - centre) - radius; }
};

struct RoundedRect {
    Rect rect;
    float radius = 0;

    [[nodiscard]] Rect bounds() const { return rect; }
    [[nodiscard]] float distance(Point point) const {
        const float corner = std::min(radius, std::min(rect.width, rect.height) / 2);
        const Point offset = point - rect.centre();
        const float across = std::abs(offset.x) - rect.width / 2 + corner;
        const float down = std::abs(offset.y) - rect.height / 2 + corner;
        return (across > 0 && down > 0 ? length({across, down}) : std::max(across, down)) - corner;
    }
};

/// A line through some points, with round ends and joints.
struct Stroke {
    std::vector<Point> points;
    float width = 1;

    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] float distance(Point point) const;
};

/// Grown by `rounding`, which rounds its corners.
struct Polygon {
    std::vector<Point> points;
    float rounding = 0;

    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] float distance(Point point) const;
};

/// A band just inside another shape's edge.
template <Shape Inner>
struct Outline {
    Inner shape;
    float width = 1;

    [[nodiscard]] Rect bounds() const { return shape.bounds(); }
    [[nodiscard]] float distance(Point point) const {
        return std::abs(shape.distance(point) + width / 2) - width / 2;
    }
};

template <Shape Inner>
Outline(Inner, float) -> Outline<Inner>;

/// Two shapes as one, so that a translucent colour is even where they overlap.
template <Shape First, Shape Second>
struct Union {
    First first;
    Second second;

    [[nodiscard]] Rect bounds() const {
        const Rect a = first.bounds();
        const Rect b = second.bounds();
        const float left = std::min(a.x, b.x);
        const float top = std::min(a.y, b.y);
        return {left, top, std::max(a.right(), b.right()) - left,
                std::max(a.bottom(), b.bottom()) - top};
    }
    [[nodiscard]] float distance(Point point) const {
        return std::min(first.distance(point), second.distance(point));
    }
};

template <Shape First, Shape Second>
Union(First, Second) -> Union<First, Second>;

/// Points along part of a circle. Angles are in turns, clockwise from the right.
[[nodiscard]] std::vector<Point> arc(Point centre, float radius, float from, float to);

/// Five points, one of them straight up.
[[nodiscard]] Polygon star(Point centre, float radius);

/// An arrow along a path of at least two different points.
[[nodiscard]] Union<Stroke, Polygon> arrow(std::vector<Point> path, float width);

}  // namespace parlor::render
