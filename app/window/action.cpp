#include "app/window/action.hpp"

#include <climits>

#include <fmt/format.h>

namespace parlor {

Key Key::of(const SDL_Keysym& pressed) {
    SDL_Keycode code = pressed.sym == SDLK_KP_ENTER ? SDLK_RETURN : pressed.sym;
    // A Cyrillic or Greek layout has no Latin letters, so there a key goes by where it is.
    if (code > SDLK_DELETE && pressed.scancode >= SDL_SCANCODE_A &&
        pressed.scancode <= SDL_SCANCODE_Z) {
        code = SDLK_a + (static_cast<int>(pressed.scancode) - SDL_SCANCODE_A);
    }
    return {code, (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0};
}

std::string Key::name() const {
    if (code == SDLK_PAGEUP || code == SDLK_PAGEDOWN) {
        return code == SDLK_PAGEUP ? "PgUp" : "PgDn";
    }
    return fmt::format("{}{}", control ? "Ctrl+" : "", SDL_GetKeyName(code));
}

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

}  // namespace parlor
