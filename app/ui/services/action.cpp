#include "app/ui/services/action.hpp"

#include <algorithm>
#include <climits>
#include <iterator>

#include "engine/core/translation.hpp"

namespace parlor::app::ui {

bool move_highlight_by_key(ListBox& list, const Key& key) {
    constexpr int page = 8;
    switch (key.code) {
        case SDLK_UP: list.move_highlight(-1); return true;
        case SDLK_DOWN: list.move_highlight(1); return true;
        case SDLK_PAGEUP: list.move_highlight(-page); return true;
        case SDLK_PAGEDOWN: list.move_highlight(page); return true;
        case SDLK_HOME: list.move_highlight(-INT_MAX); return true;
        case SDLK_END: list.move_highlight(INT_MAX); return true;
        default: return false;
    }
}

Action Action::in_button_row(Icon picture, std::string short_label) && {
    word = std::move(short_label);
    place = Place::Buttons;
    icon = picture;
    return std::move(*this);
}

Action Action::key_only() && {
    place = Place::KeyOnly;
    return std::move(*this);
}

Action Action::repeating() && {
    repeats = true;
    return std::move(*this);
}

Action Action::on_page(Page menu_page) && {
    page = menu_page;
    return std::move(*this);
}

std::string Action::key_names() const {
    std::string names;
    for (const Key& key : keys) {
        names += (names.empty() ? "" : ", ") + key.name();
    }
    return names;
}

Button Action::button() const {
    return {.id = id,
            .label = word.empty() ? label : word,
            .action = is_enabled ? run : nullptr,
            .icon = icon,
            .tooltip = keys.empty()
                           ? label
                           : tr("{action} ({keys})", {{"action", label}, {"keys", key_names()}})};
}

Action undo_action(std::function<void()> run, bool is_enabled) {
    return Action{"undo", tr("Undo"), {{SDLK_u}, {SDLK_z, true}}, std::move(run), is_enabled}
        .repeating();
}

Action redo_action(std::function<void()> run, bool is_enabled) {
    return Action{"redo", tr("Redo"), {{SDLK_y, true}}, std::move(run), is_enabled}.repeating();
}

Action hint_action(std::function<void()> run, bool is_enabled) {
    return Action{"hint", tr("Hint"), {{SDLK_h}}, std::move(run), is_enabled}.in_button_row(
        Icon::Bulb);
}

Action previous_move_action(std::function<void()> run, bool is_enabled) {
    return {"previous_move", tr("Previous move"), {{SDLK_PAGEUP}}, std::move(run), is_enabled};
}

Action next_move_action(std::function<void()> run, bool is_enabled) {
    return {"next_move", tr("Next move"), {{SDLK_PAGEDOWN}}, std::move(run), is_enabled};
}

void append(std::vector<Action>& actions, std::vector<Action> more) {
    std::ranges::move(more, std::back_inserter(actions));
}

std::vector<Action> on_page(Action::Page page, std::vector<Action> actions) {
    for (Action& action : actions) {
        action.page = action.page == Action::Page::First ? page : action.page;
    }
    return actions;
}

void draw_default_button(Ui& ui, const Rect& rect, const std::string& id, const std::string& label,
                         std::function<void()> run) {
    draw_button(ui, rect,
                {id, label, std::move(run), Icon::None, Button::Style::Primary,
                 tr("{action} (Enter)", {{"action", label}})});
    ui.set_default(id);
}

}  // namespace parlor::app::ui
