#include "render/offscreen/figure.hpp"

#include <fmt/format.h>

namespace parlor::render {
namespace {

template <typename Form>
void paint_part(Canvas canvas, const Figure::Filled<Form>& part) {
    canvas.fill(part.shape, part.color);
}

void paint_part(Canvas canvas, const Figure::Text& text) {
    canvas.text_at(text.line, text.centre, {text.size, text.color});
}

std::string svg_color(Color color) {
    return fmt::format("#{:06X}", color.pixel() & 0xFFFFFFU);
}

std::string svg_escaped(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        switch (c) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            default: escaped.append(static_cast<unsigned char>(c) < ' ' ? 0 : 1, c);
        }
    }
    return escaped;
}

std::string svg_element(const Figure::Filled<Rect>& part) {
    const Rect& rect = part.shape;
    return fmt::format(R"(<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" fill="{}"/>)", rect.x,
                       rect.y, rect.width, rect.height, svg_color(part.color));
}

std::string svg_element(const Figure::Filled<Circle>& part) {
    const Circle& circle = part.shape;
    return fmt::format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" fill="{}"/>)", circle.centre.x,
                       circle.centre.y, circle.radius, svg_color(part.color));
}

std::string svg_element(const Figure::Filled<Polygon>& part) {
    std::string points;
    for (const Point point : part.shape.points) {
        points += fmt::format("{}{:g},{:g}", points.empty() ? "" : " ", point.x, point.y);
    }
    return fmt::format(R"(<polygon points="{}" fill="{}"/>)", points, svg_color(part.color));
}

std::string svg_element(const Figure::Text& text) {
    // Not every program can centre text vertically, so the baseline is worked out here.
    constexpr float baseline_below_centre = 0.35F;
    return fmt::format(R"(<text x="{:g}" y="{:g}" font-size="{:g}" fill="{}">{}</text>)",
                       text.centre.x, text.centre.y + text.size * baseline_below_centre, text.size,
                       svg_color(text.color), svg_escaped(text.line));
}

}  // namespace

void paint(Canvas canvas, const Figure& figure) {
    for (const Figure::Part& part : figure.parts) {
        std::visit([canvas](const auto& each) { paint_part(canvas, each); }, part);
    }
}

std::string encode_svg(const Figure& figure) {
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
        R"( font-family="Arial, Helvetica, sans-serif" text-anchor="middle" stroke="none">)"
        "\n",
        figure.size.width, figure.size.height);
    for (const Figure::Part& part : figure.parts) {
        svg += std::visit([](const auto& each) { return svg_element(each); }, part) + '\n';
    }
    return svg + "</svg>\n";
}

}  // namespace parlor::render
