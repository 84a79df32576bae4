#pragma once

#include <string>

#include <SDL_events.h>

#include "app/ui/services/render_names.hpp"

namespace parlor::app::ui {

/// A key by what it means, whatever the layout, and whether or not it is on the keypad.
struct Key {
    SDL_Keycode code = SDLK_UNKNOWN;
    bool control = false;

    [[nodiscard]] static Key of(const SDL_Keysym& pressed);
    /// "Ctrl+Z".
    [[nodiscard]] std::string name() const;
    bool operator==(const Key&) const = default;
};

}  // namespace parlor::app::ui
