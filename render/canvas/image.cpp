#include "render/canvas/image.hpp"

#include <SDL_image.h>

#include "render/canvas/sdl.hpp"

namespace parlor::render {

std::string encode_png(Image image) {
    const SurfacePtr opaque{
        SDL_CreateRGBSurfaceWithFormatFrom(image.row(0), image.width(), image.height(), 32,
                                           image.width() * 4, SDL_PIXELFORMAT_RGB888)};
    const SurfacePtr packed{SDL_ConvertSurfaceFormat(opaque.get(), SDL_PIXELFORMAT_RGB24, 0)};
    const SdlPtr<SDL_RWops, SDL_FreeRW> stream{SDL_AllocRW()};
    if (!packed || !stream) {
        throw SdlError{tr_later("cannot make a PNG: {cause}")};
    }

    // SDL's own memory streams cannot grow, so this one appends to a string.
    std::string bytes;
    stream->hidden.unknown.data1 = &bytes;
    stream->write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    if (IMG_SavePNG_RW(packed.get(), stream.get(), 0) != 0) {
        throw SdlError{tr_later("cannot make a PNG: {cause}")};
    }
    return bytes;
}

}  // namespace parlor::render
