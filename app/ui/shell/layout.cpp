#include "app/ui/shell/layout.hpp"

namespace parlor::app::ui {
namespace {

/// How many times a size goes into the window: in eighths, so that the 8-unit grid stays on whole
/// pixels.
float eighths_of(const Rect& window, float width, float height) {
    return std::floor(std::min(window.width / width, window.height / height) * 8) / 8;
}

float scale_for(const Rect& window, float pixels_a_point, float text_factor = 1) {
    const float normal = std::max(pixels_a_point, eighths_of(window, 1280, 800));
    const float wanted = std::floor(normal * text_factor * 8) / 8;
    return std::max(normal, std::min(wanted, eighths_of(window, 640, 480)));
}

Rect fitted(const Rect& room, float aspect) {
    const float height = std::min(room.height, room.width / aspect);
    return Rect::around(room.centre(), height * aspect, height).snapped();
}

}  // namespace

Layout Layout::of(const Rect& window, float pixels_a_point, float aspect, Panel panel,
                  float text_factor) {
    constexpr float narrowest_panel = 232;
    constexpr float widest_panel = 360;
    constexpr float bar_height = 56;
    constexpr float smallest_board = 280;
    /// The panel folds away rather than squeeze the board below this share of the height.
    constexpr float least_board_share = 0.78F;

    Layout layout;
    const float unit = layout.scale = scale_for(window, pixels_a_point, text_factor);
    const float margin = (window.height < 600 * unit || window.width < 900 * unit ? 8 : 16) * unit;
    Rect room = window.inset(margin);

    const float least_board = panel == Panel::Needed
                                  ? std::min(least_board_share * room.height, smallest_board * unit)
                                  : least_board_share * room.height;
    if (room.width - margin - narrowest_panel * unit < least_board) {
        layout.bar = room.cut_bottom(bar_height * unit);
        room.cut_bottom(margin);
        layout.board = fitted(room, aspect);
        return layout;
    }
    const float panel_width = std::round(
        std::clamp(room.width - margin - room.height, narrowest_panel * unit, widest_panel * unit));
    const float width = std::min(room.width, room.height * aspect + margin + panel_width);
    room = Rect::around(room.centre(), width, room.height).snapped();
    layout.panel = room.cut_right(panel_width);
    room.cut_right(margin);
    layout.board = fitted(room, aspect);
    return layout;
}

Layout Layout::board_only(const Rect& window, float pixels_a_point) {
    return {.scale = scale_for(window, pixels_a_point), .board = window, .panel = {}, .bar = {}};
}

}  // namespace parlor::app::ui
