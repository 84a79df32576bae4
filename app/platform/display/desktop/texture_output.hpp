#pragma once

#include "engine/core/cell.hpp"
#include "render/canvas/image.hpp"
#include "render/canvas/sdl.hpp"

namespace parlor::app {

/// Shows pictures in a window through a texture. Under Wayland, SDL 2.26 gives a window's own
/// surface one pixel to a point, which a dense screen then has to stretch.
class TextureOutput {
public:
    /// The window must outlive this.
    explicit TextureOutput(SDL_Window* window);

    /// Takes on the window's present size, and returns that in pixels.
    Extent fit_window();

    [[nodiscard]] render::Image& picture() { return picture_; }
    void show_picture();

private:
    render::SdlPtr<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    render::SdlPtr<SDL_Texture, SDL_DestroyTexture> texture_;
    render::Image picture_;
};

}  // namespace parlor::app
