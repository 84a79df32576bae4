#pragma once

#include <map>
#include <optional>

#include "engine/core/cell.hpp"
#include "render/canvas/canvas.hpp"
#include "render/style/theme.hpp"

namespace parlor::render {

/// Pictures that are slow to draw, kept by `Key` until the size or the theme changes.
template <typename Key>
class Sprites {
public:
    /// `paint(Canvas)` is called, on a clear canvas, only if the picture is not at hand.
    template <typename Paint>
    const Image& get(const Key& key, Extent size, const Theme& theme, Fonts& fonts,
                     const Paint& paint) {
        if (size != size_ || theme != theme_) {
            images_.clear();
            size_ = size;
            theme_ = theme;
        }
        const auto [place, is_new] = images_.try_emplace(key, size.width, size.height);
        if (is_new) {
            paint(Canvas{place->second, fonts});
        }
        return place->second;
    }

    [[nodiscard]] std::size_t size() const { return images_.size(); }

private:
    Extent size_;
    std::optional<Theme> theme_;
    std::map<Key, Image> images_;
};

}  // namespace parlor::render
