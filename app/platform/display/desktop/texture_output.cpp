#include "app/platform/display/desktop/texture_output.hpp"

namespace parlor::app {

TextureOutput::TextureOutput(SDL_Window* window) : renderer_{SDL_CreateRenderer(window, -1, 0)} {
    if (!renderer_) {
        throw render::SdlError{tr_later("cannot draw in the window: {cause}")};
    }
}

Extent TextureOutput::fit_window() {
    Extent size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                     SDL_TEXTUREACCESS_STATIC, size.width, size.height));
    if (!texture_) {
        throw render::SdlError{tr_later("cannot draw in the window: {cause}")};
    }
    picture_ = render::Image{size.width, size.height};
    return size;
}

void TextureOutput::show_picture() {
    SDL_UpdateTexture(texture_.get(), nullptr, picture_.row(0), picture_.width() * 4);
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
}

}  // namespace parlor::app
