#include "app/platform/display/desktop/icon.hpp"

#include <SDL_image.h>

#include "assets/embedded.hpp"

namespace parlor::app {

void announce_application_id() {
    // SDL 2 has no hint for this. A value that the person has set stays.
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", PARLOR_APP_ID, 0);
}

void set_icon(SDL_Window* window) {
    const std::string_view drawing = embedded_file("icon.svg");
    const render::SurfacePtr icon{IMG_LoadTyped_RW(
        SDL_RWFromConstMem(drawing.data(), static_cast<int>(drawing.size())), 1, "SVG")};
    // SDL takes a null icon as none, and the window works without one.
    SDL_SetWindowIcon(window, icon.get());
}

}  // namespace parlor::app
