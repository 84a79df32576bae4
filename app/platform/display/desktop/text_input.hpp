#pragma once

#include <optional>

#include <SDL_events.h>

#include "render/canvas/geometry.hpp"

namespace parlor::app {

/// Keeps SDL's text input on only while a field has the focus. An input method takes the letter
/// keys while it is on, and they would never arrive as shortcuts.
class TextInput {
public:
    /// SDL's video must have started.
    TextInput();
    TextInput(const TextInput&) = delete;
    TextInput& operator=(const TextInput&) = delete;
    ~TextInput();

    /// Call this before waiting for events, with the place in points of the focused field, if any.
    void follow(const std::optional<render::Rect>& field);

private:
    /// Where the input method was last told that the field is. Empty while text input is off.
    std::optional<SDL_Rect> field_;
};

}  // namespace parlor::app
