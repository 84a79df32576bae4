#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace parlor::render {

/// Pixels in memory, row by row, each 0xAARRGGBB with alpha multiplied in. It starts out clear.
class Image {
public:
    Image() = default;
    Image(int width, int height)
        : width_{std::max(width, 0)}, height_{std::max(height, 0)}, pixels_(offset(height_)) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] std::uint32_t* row(int y) { return pixels_.data() + offset(y); }
    [[nodiscard]] const std::uint32_t* row(int y) const { return pixels_.data() + offset(y); }
    bool operator==(const Image&) const = default;

private:
    [[nodiscard]] std::size_t offset(int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_);
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint32_t> pixels_;
};

/// The bytes of a PNG file. The image is taken to be opaque.
[[nodiscard]] std::string encode_png(Image image);

}  // namespace parlor::render
