#include "app/ui/dialogs/menu.hpp"

#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

Menu::Menu(const Rect& button, std::vector<Action> actions)
    : button_{button}, actions_{std::move(actions)} {}

void Menu::draw(Ui& ui) {
    draw_backdrop(ui, 0, closer());
    const Rect room = ui.canvas().bounds().inset(ui.px(8));
    const float count = real(actions_.size());
    const float row =
        std::clamp(std::floor((room.height - ui.px(16)) / count), ui.target(28), ui.px(40));
    Rect card{0, 0, ui.px(264), std::min(room.height, row * count + ui.px(16))};
    const bool hangs_left = button_.width < ui.px(64);
    card.x = std::max(room.x, std::min(hangs_left ? button_.right() - card.width : button_.x,
                                       room.right() - card.width));
    card.y = std::min(button_.bottom() + ui.px(4), room.bottom() - card.height);
    draw_card(ui, card, ui.theme().raised);

    scroller_.draw(ui, "menu_items", card.inset(ui.px(8)), row * count, [&](Rect list) {
        for (const Action& action : actions_) {
            if (action.is_enabled && ui.uses_keys()) {
                ui.offer_focus(action.id);
            }
            if (action.starts_group && &action != &actions_.front()) {
                ui.canvas().fill(Rect{list}.cut_top(1).inset(ui.px(8), 0),
                                 ui.theme().text.faded(0.16F));
            }
            draw_item(ui, list.cut_top(row), action);
        }
    });
}

void Menu::draw_item(Ui& ui, const Rect& rect, const Action& action) {
    Control control{action.id, rect};
    if (action.is_enabled) {
        control.activate = [this, run = action.run] {
            close();
            run();
        };
    }
    draw_control(ui, std::move(control), pure_black.faded(0));

    const Canvas canvas = ui.canvas();
    Rect line = rect.inset(ui.px(8), 0);
    if (action.icon == Icon::Check) {
        draw_icon(canvas, action.icon, line.cut_right(ui.px(24)).centre(), ui.px(20),
                  ui.theme().accent);
    } else if (!action.keys.empty()) {
        const std::string key = action.keys.front().name();
        canvas.text(key, line.cut_right(canvas.fonts().width(key, ui.small()) + ui.px(8)),
                    ui.small().aligned(Align::Right));
    }
    draw_label(ui, action.label, line,
               action.is_enabled ? ui.body() : ui.body().in(ui.theme().text.faded(0.4F)));
}

}  // namespace parlor::app::ui
