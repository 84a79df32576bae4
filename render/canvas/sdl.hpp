#pragma once

#include <memory>
#include <stdexcept>

#include <SDL.h>

#include "engine/core/translation.hpp"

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
    /// `message` is marked with `tr_later`, and has a place called {cause} for that account.
    explicit SdlError(const char* message)
        : std::runtime_error{tr(message, {{"cause", SDL_GetError()}})} {}
};

}  // namespace parlor::render
