#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlor::render {

inline constexpr float pi = std::numbers::pi_v<float>;

/// Drawing is done in floats, and counting in whole numbers.
template <typename Number>
[[nodiscard]] constexpr float real(Number number) {
    return static_cast<float>(number);
}

[[nodiscard]] inline int rounded(float value) {
    return static_cast<int>(std::lround(value));
}

/// In pixels, with y downwards.
struct Point {
    float x = 0;
    float y = 0;

    bool operator==(const Point&) const = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
};

[[nodiscard]] constexpr float dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y;
}

[[nodiscard]] inline float length(Point vector) {
    return std::sqrt(dot(vector, vector));
}

/// The unit vector at `angle` radians clockwise from the right.
[[nodiscard]] inline Point heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

[[nodiscard]] constexpr Point mix(Point from, Point to, float share) {
    return from + (to - from) * share;
}

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] static constexpr Rect around(Point centre, float across, float down) {
        return {centre.x - across / 2, centre.y - down / 2, across, down};
    }

    bool operator==(const Rect&) const = default;
    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr Point corner() const { return {x, y}; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    [[nodiscard]] constexpr Rect moved(Point by) const {
        return {x + by.x, y + by.y, width, height};
    }
    /// A negative margin grows it.
    [[nodiscard]] constexpr Rect inset(float across, float down) const {
        return around(centre(), std::max(0.F, width - 2 * across),
                      std::max(0.F, height - 2 * down));
    }
    [[nodiscard]] constexpr Rect inset(float margin) const { return inset(margin, margin); }

    [[nodiscard]] constexpr Rect overlap(const Rect& other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(0.F, std::min(right(), other.right()) - left),
                std::max(0.F, std::min(bottom(), other.bottom()) - top)};
    }

    /// With its edges on whole pixels, where they are sharp.
    [[nodiscard]] Rect snapped() const {
        const float left = std::round(x);
        const float top = std::round(y);
        return {left, top, std::round(right()) - left, std::round(bottom()) - top};
    }

    /// Layout by slicing: each of these removes a strip from this rectangle and returns it.
    constexpr Rect cut_top(float amount) {
        amount = strip_of(height, amount);
        y += amount;
        height -= amount;
        return {x, y - amount, width, amount};
    }
    constexpr Rect cut_bottom(float amount) {
        amount = strip_of(height, amount);
        height -= amount;
        return {x, bottom(), width, amount};
    }
    constexpr Rect cut_left(float amount) {
        amount = strip_of(width, amount);
        x += amount;
        width -= amount;
        return {x - amount, y, amount, height};
    }
    constexpr Rect cut_right(float amount) {
        amount = strip_of(width, amount);
        width -= amount;
        return {right(), y, amount, height};
    }

    /// One of `count` equal columns with `gap` between them.
    [[nodiscard]] Rect column(std::size_t index, std::size_t count, float gap = 0) const {
        const float pitch = (width + gap) / real(count);
        return Rect{x + pitch * real(index), y, std::max(0.F, pitch - gap), height}.snapped();
    }

private:
    /// In a tiny window a side can come out negative, and then the strip is empty.
    static constexpr float strip_of(float side, float amount) {
        return std::max(0.F, std::min(amount, side));
    }
};

}  // namespace parlor::render
