#pragma once

#include <cstdint>
#include <string_view>

#include "render/canvas/color.hpp"
#include "render/canvas/fonts.hpp"
#include "render/canvas/image.hpp"
#include "render/canvas/shapes.hpp"

namespace parlor::render {

/// Draws smooth shapes, images and text on pixels that it does not own: a window's or an Image's.
/// It is a cheap handle, to be passed by value.
class Canvas {
public:
    /// `stride` is the distance from one row to the next, in pixels.
    Canvas(std::uint32_t* pixels, int width, int height, int stride, Fonts& fonts);
    Canvas(Image& image, Fonts& fonts);

    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] Fonts& fonts() const { return *fonts_; }
    /// The same pixels, of which only those in `area` can be changed.
    [[nodiscard]] Canvas clipped(const Rect& area) const;
    [[nodiscard]] Rect clip() const;

    /// On whole pixels, with sharp edges.
    void fill(const Rect& rect, Color color) const;

    /// The edge fades out over `softness` pixels: 1 is crisp, and more makes a shadow or a glow.
    template <Shape Figure>
    void fill(const Figure& shape, Color color, float softness = 1) const {
        const std::uint32_t pixel = color.pixel();
        scan(shape, softness, [&](int x, int y, int count, float coverage) {
            blend_run(at(x, y), count, coverage < 1 ? scaled(pixel, coverage) : pixel);
        });
    }

    /// Asks `shader` for the colour at every point. Slow, so draw into an Image and keep that.
    template <Shape Figure, std::invocable<Point> Shader>
    void shade(const Figure& shape, const Shader& shader) const {
        scan(shape, 1, [&](int first, int y, int count, float coverage) {
            for (int x = first; x < first + count; ++x) {
                const Color color = shader(Point{real(x) + 0.5F, real(y) + 0.5F});
                *at(x, y) = over(color.faded(coverage).pixel(), *at(x, y));
            }
        });
    }

    /// Images are never scaled: they are drawn afresh for each size.
    void draw(const Image& image, Point top_left, float opacity = 1) const;
    void draw_centred(const Image& image, Point centre, float opacity = 1) const;

    /// One line, centred between the top and bottom of `box`, and shortened if it does not fit.
    void text(std::string_view line, const Rect& box, const TextStyle& style) const;
    /// One line, centred on a point.
    void text_at(std::string_view line, Point centre, const TextStyle& style) const;
    /// Wrapped to the width of `box`, from its top.
    void paragraph(std::string_view words, const Rect& box, const TextStyle& style) const;
    [[nodiscard]] float paragraph_height(std::string_view words, float width,
                                         const TextStyle& style) const;

private:
    struct Box {
        int left;
        int top;
        int right;
        int bottom;
    };

    /// Multiplies all four channels by `factor` / 256, two at a time.
    static constexpr std::uint32_t times(std::uint32_t pixel, std::uint32_t factor) {
        constexpr std::uint32_t alternate = 0x00FF00FF;
        return ((pixel & alternate) * factor >> 8U & alternate) |
               ((pixel >> 8U & alternate) * factor & ~alternate);
    }
    static constexpr std::uint32_t scaled(std::uint32_t pixel, float factor) {
        return times(pixel, static_cast<std::uint32_t>(std::clamp(factor, 0.F, 1.F) * 256));
    }
    static constexpr std::uint32_t over(std::uint32_t top, std::uint32_t bottom) {
        return top + times(bottom, 256 - (top >> 24U));
    }
    static void blend_run(std::uint32_t* first, int count, std::uint32_t pixel);

    void report(std::string_view words) const;
    void draw_line_in(std::string_view line, const Rect& box, const TextStyle& style) const;
    void draw_line_at(std::string_view line, Point centre, const TextStyle& style) const;

    [[nodiscard]] Box visible_part(const Rect& rect) const;
    [[nodiscard]] std::uint32_t* at(int x, int y) const {
        return pixels_ + std::ptrdiff_t{y} * stride_ + x;
    }

    /// Calls `paint(x, y, count, coverage)` for each run of pixels in the shape. A point that is d
    /// from the edge has d more like it ahead, so only pixels near the edge are looked at singly.
    template <Shape Figure, typename Paint>
    void scan(const Figure& shape, float softness, const Paint& paint) const {
        const Box box = visible_part(shape.bounds().inset(-softness / 2 - 1));
        for (int y = box.top; y < box.bottom; ++y) {
            for (int x = box.left; x < box.right;) {
                const float distance = shape.distance({real(x) + 0.5F, real(y) + 0.5F});
                const float clearance = std::min(std::abs(distance) - softness / 2, bounds_.width);
                const int count =
                    std::min(1 + static_cast<int>(std::max(clearance, 0.F)), box.right - x);
                const float depth = std::clamp(0.5F - distance / softness, 0.F, 1.F);
                if (depth > 0) {
                    paint(x, y, count, softness > 1 ? depth * depth * (3 - 2 * depth) : depth);
                }
                x += count;
            }
        }
    }

    std::uint32_t* pixels_;
    int stride_;
    Rect bounds_;
    Box clip_;
    Fonts* fonts_;
};

}  // namespace parlor::render
