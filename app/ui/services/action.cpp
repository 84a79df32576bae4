#include "app/ui/services/action.hpp"

#include <climits>

#include <fmt/format.h>

namespace parlor::app::ui {

bool steer_list(ListBox& list, const Key& key) {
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

std::string Action::key_names() const {
    std::string names;
    for (const Key& key : keys) {
        names += (names.empty() ? "" : ", ") + key.name();
    }
    return names;
}

Button Action::button() const {
    return {.label = label,
            .action = is_enabled ? run : nullptr,
            .icon = icon,
            .tooltip = keys.empty() ? label : fmt::format("{} ({})", label, key_names())};
}

}  // namespace parlor::app::ui
