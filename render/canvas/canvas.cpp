#include "render/canvas/canvas.hpp"

#include <functional>
#include <numeric>

namespace parlor::render {

Canvas::Canvas(std::uint32_t* pixels, int width, int height, int stride, Fonts& fonts)
    : pixels_{pixels},
      stride_{stride},
      bounds_{0, 0, real(width), real(height)},
      clip_{0, 0, width, height},
      fonts_{&fonts} {}

Canvas::Canvas(Image& image, Fonts& fonts)
    : Canvas{image.row(0), image.width(), image.height(), image.width(), fonts} {}

Canvas Canvas::clipped(const Rect& area) const {
    Canvas part = *this;
    part.clip_ = visible_part(area);
    return part;
}

Rect Canvas::clip() const {
    return {real(clip_.left), real(clip_.top), real(clip_.right - clip_.left),
            real(clip_.bottom - clip_.top)};
}

Canvas::Box Canvas::visible_part(const Rect& rect) const {
    const Rect part = rect.overlap(clip());
    if (part.empty()) {
        return {0, 0, 0, 0};
    }
    return {rounded(part.x), rounded(part.y), rounded(part.right()), rounded(part.bottom())};
}

void Canvas::blend_run(std::uint32_t* first, int count, std::uint32_t pixel) {
    if (pixel >> 24U == 0xFF) {
        std::fill_n(first, count, pixel);
    } else {
        std::transform(first, first + count, first,
                       [pixel](std::uint32_t below) { return over(pixel, below); });
    }
}

void Canvas::fill(const Rect& rect, Color color) const {
    const Box box = visible_part(rect);
    const std::uint32_t pixel = color.pixel();
    for (int y = box.top; y < box.bottom; ++y) {
        blend_run(at(box.left, y), box.right - box.left, pixel);
    }
}

void Canvas::draw(const Image& image, Point top_left, float opacity) const {
    const int left = rounded(top_left.x);
    const int top = rounded(top_left.y);
    const Box box =
        visible_part({real(left), real(top), real(image.width()), real(image.height())});
    const auto factor = static_cast<std::uint32_t>(std::clamp(opacity, 0.F, 1.F) * 256);
    const auto blend = [factor](std::uint32_t above, std::uint32_t below) {
        return over(times(above, factor), below);
    };
    // Most of a board is opaque, and copying a stretch is several times quicker than blending it.
    constexpr int stretch = 64;
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; x += stretch) {
            const std::uint32_t* const first = image.row(y - top) + (x - left);
            const std::uint32_t* const last = first + std::min(stretch, box.right - x);
            if (opacity >= 1 && std::accumulate(first, last, ~0U, std::bit_and{}) >> 24U == 0xFF) {
                std::copy(first, last, at(x, y));
            } else {
                std::transform(first, last, at(x, y), at(x, y), blend);
            }
        }
    }
}

void Canvas::draw_centred(const Image& image, Point centre, float opacity) const {
    draw(image, centre - Point{real(image.width()), real(image.height())} * 0.5F, opacity);
}

void Canvas::report(std::string_view words) const {
    if (fonts_->on_text_drawn) {
        fonts_->on_text_drawn(words);
    }
}

void Canvas::text(std::string_view line, const Rect& box, const TextStyle& style) const {
    report(line);
    draw_line_in(line, box, style);
}

void Canvas::text_at(std::string_view line, Point centre, const TextStyle& style) const {
    report(line);
    draw_line_at(line, centre, style);
}

void Canvas::draw_line_in(std::string_view line, const Rect& box, const TextStyle& style) const {
    const std::string shown = fonts_->shortened(line, style, box.width);
    const float spare = box.width - fonts_->width(shown, style);
    const float shift = spare / 2 * real(static_cast<int>(style.align) - 1);
    draw_line_at(shown, box.centre() + Point{shift, 0}, style);
}

void Canvas::draw_line_at(std::string_view line, Point centre, const TextStyle& style) const {
    if (centre.y + style.size < real(clip_.top) || centre.y - style.size >= real(clip_.bottom)) {
        return;
    }
    const auto& [image, middle] = fonts_->line(line, style);
    const int left = rounded(centre.x - real(image.width()) / 2);
    const int top = rounded(centre.y - middle);
    const Box box =
        visible_part({real(left), real(top), real(image.width()), real(image.height())});
    const std::uint32_t ink = style.color.pixel();
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            const std::uint32_t coverage = image.row(y - top)[x - left] >> 24U;
            *at(x, y) = over(times(ink, coverage + (coverage >> 7U)), *at(x, y));
        }
    }
}

void Canvas::paragraph(std::string_view words, const Rect& box, const TextStyle& style) const {
    report(words);
    Rect row{box.x, box.y, box.width, style.line_height()};
    for (const std::string& line : fonts_->wrapped(words, style, box.width)) {
        draw_line_in(line, row, style);
        row.y += row.height;
    }
}

float Canvas::paragraph_height(std::string_view words, float width, const TextStyle& style) const {
    return std::ceil(real(fonts_->wrapped(words, style, width).size()) * style.line_height());
}

}  // namespace parlor::render
