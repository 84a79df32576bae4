#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include <SDL.h>

namespace parlor::render {

template <auto destroy>
struct SdlDeleter {
    template <typename T>
    void operator()(T* object) const {
        destroy(object);
    }
};

/// Owns an SDL object, which `destroy` frees.
template <typename T, auto destroy>
using SdlPtr = std::unique_ptr<T, SdlDeleter<destroy>>;

using SurfacePtr = SdlPtr<SDL_Surface, SDL_FreeSurface>;

/// A failed SDL call, with SDL's own account of it.
class SdlError : public std::runtime_error {
public:
    explicit SdlError(const std::string& action)
        : std::runtime_error{"cannot " + action + ": " + SDL_GetError()} {}
};

}  // namespace parlor::render
