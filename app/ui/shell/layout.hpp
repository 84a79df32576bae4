#pragma once

#include "app/ui/services/render_names.hpp"
#include "render/canvas/geometry.hpp"

namespace parlor::app::ui {

/// How the window is shared out. A part that is absent is empty.
struct Layout {
    /// What the screen that is shown asks for.
    struct Needs {
        /// The board's width over its height.
        float aspect = 1;
        bool has_seats = false;
        /// In units of layout. A stacked board shrinks to give the panel this much.
        float panel_height = 0;
    };

    /// Pixels to a unit of layout: more than 1 on a dense screen, and in a large window.
    float scale = 1;
    Rect board{};
    /// Beside the board, or in a tall window below it.
    Rect panel{};
    /// In a tall window, the panel's heading and the seats' cards stand around the board.
    Rect header{};
    Rect top_seats{};
    Rect bottom_seats{};
    /// In a window with room for neither, a strip of buttons stands in for the panel.
    Rect bar{};

    /// Text is made `text_factor` times as large, as far as the window has room for that.
    [[nodiscard]] static Layout of(const Rect& window, float pixels_a_point, const Needs& needs,
                                   float text_factor = 1);
    [[nodiscard]] static Layout board_only(const Rect& window, float pixels_a_point);
};

}  // namespace parlor::app::ui
