#include "app/ui/screens/common/secondary_screen.hpp"

#include <cmath>
#include <utility>

#include "engine/core/translation.hpp"

namespace parlor::app::ui {

bool is_roomy_panel(const Ui& ui, const Rect& rect) {
    return rect.height >= ui.px(472);
}

void draw_back_button(Ui& ui, Rect& row, const std::string& tooltip, std::function<void()> go_back,
                      Button::Style style) {
    draw_button(ui, row.cut_left(ui.px(44)).cut_left(ui.px(40)),
                {"back", "", std::move(go_back), Icon::Back, style, tooltip});
}

void draw_back_button(Ui& ui, Rect& row, Navigator& navigator) {
    draw_back_button(ui, row, tr("Back to the game (Esc)"),
                     [&navigator] { navigator.return_to_game(); });
}

void draw_screen_heading(Ui& ui, Rect row, const std::string& title, Navigator& navigator) {
    draw_back_button(ui, row, navigator);
    draw_label(ui, title, row.inset(ui.px(4), 0), ui.body().bold());
}

Action back_to_game_action(Navigator& navigator) {
    return {"back_to_game", tr("Back to the game"), {{SDLK_ESCAPE}}, [&navigator] {
                navigator.return_to_game();
            }};
}

float notice_height(const Ui& ui, const Notice& notice, float width, const TextStyle& style) {
    return std::ceil(ui.px(46) +
                     ui.canvas().paragraph_height(notice.text, width - ui.px(24), style));
}

void draw_notice(const Ui& ui, const Rect& rect, const Notice& notice) {
    const Theme& theme = ui.theme();
    const Canvas canvas = ui.canvas().clipped(rect);
    const RoundedRect shape{rect, ui.px(8)};
    draw_list_background(ui, rect);
    Color foreground = theme.text;
    if (notice.tone != Notice::Tone::Plain) {
        foreground = notice.tone == Notice::Tone::Good ? theme.accent : theme.warning;
        canvas.fill(Outline{shape, ui.px(2)}, foreground);
    }
    Rect inside = rect.inset(ui.px(12), ui.px(8));
    draw_label(ui, notice.heading, inside.cut_top(ui.px(28)), ui.body().bold().in(foreground));
    const bool fits =
        canvas.paragraph_height(notice.text, inside.width, ui.body()) <= inside.height;
    const bool is_wide = rect.width >= ui.px(280);
    canvas.paragraph(notice.text, inside, fits && is_wide ? ui.body() : ui.small().in(theme.text));
}

}  // namespace parlor::app::ui
