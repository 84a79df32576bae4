#pragma once

#include <cstdint>

#include "app/ui/services/render_names.hpp"
#include "render/canvas/geometry.hpp"

namespace parlor::app::ui {

/// How the window is shared out. A part that is absent is empty.
struct Layout {
    enum class Panel : std::uint8_t { MayFold, Needed };

    /// Pixels to a unit of layout: more than 1 on a dense screen, and in a large window.
    float scale = 1;
    Rect board;
    Rect panel;
    /// In a narrow window, a strip of buttons stands in for the panel.
    Rect bar;

    /// `aspect` is the board's width over its height. Text is made `text_factor` times as large,
    /// as far as the window has room for that.
    [[nodiscard]] static Layout of(const Rect& window, float pixels_a_point, float aspect,
                                   Panel panel = Panel::MayFold, float text_factor = 1);
    [[nodiscard]] static Layout board_only(const Rect& window, float pixels_a_point);
};

}  // namespace parlor::app::ui
