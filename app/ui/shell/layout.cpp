#include "app/ui/shell/layout.hpp"

namespace parlor::app::ui {
namespace {

// In units of layout.
constexpr float narrowest_panel = 232;
constexpr float widest_panel = 360;
constexpr float lowest_panel = 140;
constexpr float smallest_board = 200;
constexpr float header_height = 44;
constexpr float stacked_seat_height = 40;
constexpr float stack_gap = 4;
constexpr float bar_height = 56;

/// In eighths, so that the 8-unit grid stays on whole pixels.
float in_eighths(float scale) {
    return std::floor(scale * 8) / 8;
}

float scale_for(const Rect& window, float pixels_a_point, float text_factor = 1) {
    constexpr float largest_factor = 1.5F;
    const auto times = [&](float width, float height) {
        return in_eighths(std::min(window.width / width, window.height / height));
    };
    const float normal = std::max({pixels_a_point, times(1280, 800), times(720, 1280)});
    // Every screen fits into either of these.
    const float most =
        std::clamp(std::max(times(512, 384), times(288, 512)), normal, normal * largest_factor);
    return std::max(normal,
                    in_eighths(std::lerp(normal, most, (text_factor - 1) / (largest_factor - 1))));
}

Rect fitted(const Rect& room, float aspect) {
    const float height = std::min(room.height, room.width / aspect);
    return Rect::around(room.centre(), height * aspect, height).snapped();
}

Layout side_by_side(Rect room, float unit, float margin, float aspect) {
    const float panel_width = std::round(
        std::clamp(room.width - margin - room.height, narrowest_panel * unit, widest_panel * unit));
    const float width = std::min(room.width, room.height * aspect + margin + panel_width);
    room = Rect::around(room.centre(), width, room.height).snapped();
    const Rect panel = room.cut_right(panel_width);
    room.cut_right(margin);
    return {.scale = unit, .board = fitted(room, aspect), .panel = panel};
}

/// The height that is left for a stacked board with a panel this high.
float stacked_board_height(const Rect& room, float unit, bool has_seats, float panel_height) {
    const float seats = has_seats ? 2 * (stacked_seat_height + stack_gap) : 0;
    return room.height - (header_height + 2 * stack_gap + seats + panel_height) * unit;
}

Layout stacked(Rect room, float unit, const Layout::Needs& needs) {
    const auto left_by = [&](float panel_height) {
        return stacked_board_height(room, unit, needs.has_seats, panel_height);
    };
    const float wanted = std::max(left_by(needs.panel_height), smallest_board * unit);
    const float height =
        std::floor(std::min({wanted, left_by(lowest_panel), room.width / needs.aspect}));
    const auto next = [&](float pixels) {
        const Rect part = room.cut_top(std::round(pixels));
        room.cut_top(std::round(stack_gap * unit));
        return part;
    };
    Layout layout{.scale = unit, .header = next(header_height * unit)};
    layout.top_seats = needs.has_seats ? next(stacked_seat_height * unit) : Rect{};
    layout.board = fitted(next(height), needs.aspect);
    layout.bottom_seats = needs.has_seats ? next(stacked_seat_height * unit) : Rect{};
    layout.panel = room;
    return layout;
}

}  // namespace

Layout Layout::of(const Rect& window, float pixels_a_point, const Needs& needs, float text_factor) {
    const float unit = scale_for(window, pixels_a_point, text_factor);
    const float margin = (window.height < 600 * unit || window.width < 900 * unit ? 8 : 16) * unit;
    Rect room = window.inset(margin);

    // The choice is the same for every screen and game, so that the panel keeps its place.
    const float beside = std::min(room.height, room.width - margin - narrowest_panel * unit);
    const float above = std::min(room.width, stacked_board_height(room, unit, true, lowest_panel));
    if (std::max(beside, above) >= smallest_board * unit) {
        return beside >= above ? side_by_side(room, unit, margin, needs.aspect)
                               : stacked(room, unit, needs);
    }
    const Rect bar = room.cut_bottom(bar_height * unit);
    room.cut_bottom(margin);
    return {.scale = unit, .board = fitted(room, needs.aspect), .bar = bar};
}

Layout Layout::board_only(const Rect& window, float pixels_a_point) {
    return {.scale = scale_for(window, pixels_a_point), .board = window};
}

}  // namespace parlor::app::ui
