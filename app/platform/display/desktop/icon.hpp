#pragma once

#include "render/canvas/sdl.hpp"

// How a desktop learns which icon to show. X11 is given the picture. Wayland is given an id, and
// finds the picture through the installed desktop entry of that name.

namespace parlor::app {

/// Call it before SDL's video starts.
void announce_application_id();

void set_icon(SDL_Window* window);

}  // namespace parlor::app
