#pragma once

#include "render/canvas/canvas.hpp"
#include "render/style/theme.hpp"

namespace parlor::render {

/// One piece of veneer, as a shader for `Canvas::shade`. Each `seed` gives another pattern.
class Veneer {
public:
    enum class Grain : std::uint8_t { Across, Down };

    /// `pattern_size` is the size of the grain's pattern in pixels, which should grow with the
    /// board.
    Veneer(Color color, Grain grain, float pattern_size, int seed);

    [[nodiscard]] Color operator()(Point point) const;

private:
    Color color_;
    Grain grain_;
    float frequency_;
    Point origin_;
    float tone_;
    /// Dark timber shows its grain more.
    float strength_;
};

/// Fills a rectangle with veneer, or with the plain colour in a flat theme.
void draw_veneer(Canvas canvas, const Rect& rect, Color color, const Theme& theme,
                 Veneer::Grain grain, float pattern_size, int seed);

/// A mitred frame around `inner`, `width` thick, and its shadow on the table.
void draw_frame(Canvas canvas, const Rect& inner, float width, const Theme& theme);

/// How far that shadow reaches beyond the frame.
[[nodiscard]] float frame_shadow_reach(float width);

}  // namespace parlor::render
