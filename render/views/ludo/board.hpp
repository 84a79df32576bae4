#pragma once

#include <optional>

#include "render/canvas/canvas.hpp"
#include "render/views/ludo/engine_names.hpp"
#include "render/views/ludo/geometry.hpp"

namespace parlor::render::views::ludo {

/// Draws the empty board, and keeps the picture until something about it changes.
class BoardPainter {
public:
    void draw(Canvas canvas, const Theme& theme, const Geometry& geometry, const Setup& setup);

private:
    struct Key {
        Theme theme;
        Geometry geometry;
        Setup setup;

        bool operator==(const Key&) const = default;
    };

    std::optional<Key> key_;
    Image picture_;
};

}  // namespace parlor::render::views::ludo
