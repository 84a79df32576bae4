#pragma once

#include <string>
#include <variant>
#include <vector>

#include "engine/core/cell.hpp"
#include "render/canvas/canvas.hpp"

namespace parlor::render {

/// A picture made of flat shapes and text, which can be written as SVG or painted in pixels.
struct Figure {
    template <typename Form>
    struct Filled {
        Form shape;
        Color color;
    };

    /// One line, centred on a point.
    struct Text {
        std::string line;
        Point centre;
        float size = 0;
        Color color;
    };

    using Part = std::variant<Filled<Rect>, Filled<Circle>, Filled<Polygon>, Text>;

    Extent size;
    /// Each is drawn over those before it. All are opaque.
    std::vector<Part> parts{};
};

void paint(Canvas canvas, const Figure& figure);
/// The text is escaped, and the control characters that XML forbids are left out.
[[nodiscard]] std::string encode_svg(const Figure& figure);

}  // namespace parlor::render
