#include "app/ui/dialogs/menu.hpp"

#include <set>
#include <utility>

#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

constexpr const char* first_page_id = "menu_first_page";

/// The item of the first page that leads to this one, with nothing to run yet.
Action way_to(Action::Page page) {
    switch (page) {
        case Action::Page::Edit:
            return {.id = "menu_edit", .label = tr("Edit"), .icon = Icon::Right};
        case Action::Page::Practice:
            return {.id = "menu_practice", .label = tr("Learn and practise"), .icon = Icon::Right};
        default:
            return {.id = "menu_files", .label = tr("Open, save and copy"), .icon = Icon::Right};
    }
}

}  // namespace

Menu::Menu(const Rect& button, std::vector<Action> actions)
    : Menu{button, [fixed = std::move(actions)] { return fixed; }} {}

Menu::Menu(const Rect& button, Actions actions) : button_{button}, actions_{std::move(actions)} {}

void Menu::turn_to(Action::Page page) {
    next_focus_ = page == Action::Page::First ? way_to(page_).id : "";
    page_ = page;
    scroller_.rewind();
}

bool Menu::press(const Key& key) {
    if (page_ == Action::Page::First || (key.code != SDLK_LEFT && key.code != SDLK_ESCAPE)) {
        return false;
    }
    turn_to(Action::Page::First);
    return true;
}

std::vector<Action> Menu::items() {
    std::vector<Action> shown;
    if (page_ != Action::Page::First) {
        shown.push_back({.id = first_page_id,
                         .label = way_to(page_).label,
                         .run = [this] { turn_to(Action::Page::First); },
                         .icon = Icon::Left});
    }
    std::set<Action::Page> linked;
    for (const Action& action : actions_()) {
        if (action.page == page_) {
            shown.push_back(action);
            shown.back().run = [this, run = action.run] {
                close();
                run();
            };
        } else if (page_ == Action::Page::First && linked.insert(action.page).second) {
            shown.push_back(way_to(action.page));
            shown.back().run = [this, page = action.page] { turn_to(page); };
        }
    }
    if (page_ != Action::Page::First && shown.size() > 1) {
        shown[1].starts_group = true;
    }
    return shown;
}

void Menu::draw(Ui& ui) {
    if (auto focus = std::exchange(next_focus_, std::nullopt)) {
        ui.set_focus(ui.uses_keys() ? *std::move(focus) : "");
    }
    const std::vector<Action> shown = items();
    draw_backdrop(ui, 0, closer());
    const Rect room = ui.canvas().bounds().inset(ui.px(8));
    const float count = real(shown.size());
    const float row =
        std::clamp(std::floor((room.height - ui.px(16)) / count), ui.target(28), ui.px(40));
    Rect card{0, 0, ui.px(264), std::min(room.height, row * count + ui.px(16))};
    const bool hangs_left = button_.width < ui.px(64);
    card.x = std::max(room.x, std::min(hangs_left ? button_.right() - card.width : button_.x,
                                       room.right() - card.width));
    card.y = std::min(button_.bottom() + ui.px(4), room.bottom() - card.height);
    draw_card(ui, card, ui.theme().raised);

    scroller_.draw(ui, "menu_items", card.inset(ui.px(8)), row * count, [&](Rect list) {
        for (const Action& action : shown) {
            if (action.is_enabled && action.id != first_page_id && ui.uses_keys()) {
                ui.offer_focus(action.id);
            }
            if (action.starts_group && &action != &shown.front()) {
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
        control.activate = action.run;
    }
    // A button that has no room in its row may have the same icon.
    const bool leads_to_page = action.icon == Icon::Right && action.place == Action::Place::Menu;
    if (leads_to_page) {
        control.adjust = [run = action.run](int step) {
            if (step > 0) {
                run();
            }
        };
    }
    draw_control(ui, std::move(control), pure_black.faded(0));

    const Canvas canvas = ui.canvas();
    Rect line = rect.inset(ui.px(8), 0);
    if (action.id == first_page_id) {
        draw_icon(canvas, action.icon, line.cut_left(ui.px(24)).cut_left(ui.px(16)).centre(),
                  ui.px(20), ui.theme().quiet_text);
        draw_label(ui, action.label, line, ui.body().bold());
        return;
    }
    if (action.icon == Icon::Check || leads_to_page) {
        draw_icon(canvas, action.icon, line.cut_right(ui.px(24)).centre(), ui.px(20),
                  leads_to_page ? ui.theme().quiet_text : ui.theme().accent);
    } else if (!action.keys.empty()) {
        const std::string key = action.keys.front().name();
        canvas.text(key, line.cut_right(canvas.fonts().width(key, ui.small()) + ui.px(8)),
                    ui.small().aligned(Align::Right));
    }
    draw_label(ui, action.label, line,
               action.is_enabled ? ui.body() : ui.body().in(ui.theme().text.faded(0.4F)));
}

}  // namespace parlor::app::ui
