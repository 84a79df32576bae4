#include "app/video/yuv_frame.hpp"

#include <algorithm>

namespace parlor {
namespace {

constexpr std::uint8_t black_luma = 16;
constexpr std::uint8_t no_chroma = 128;

struct Rgb {
    int red = 0;
    int green = 0;
    int blue = 0;
};

Rgb rgb_of(std::uint32_t pixel) {
    return {static_cast<int>(pixel >> 16U & 0xFFU), static_cast<int>(pixel >> 8U & 0xFFU),
            static_cast<int>(pixel & 0xFFU)};
}

/// `weights` are in 256ths.
std::uint8_t weighted(Rgb colour, Rgb weights, int base) {
    const int sum =
        colour.red * weights.red + colour.green * weights.green + colour.blue * weights.blue;
    return static_cast<std::uint8_t>((sum + base * 256 + 128) / 256);
}

std::size_t area_of(int width, int height) {
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
}

}  // namespace

YuvFrame::YuvFrame(Extent size) : shown_{size.width, size.height} {
    const std::size_t pixels = area_of(size.width, size.height);
    planes_.assign(pixels * 3 / 2, no_chroma);
    std::fill_n(planes_.begin(), pixels, black_luma);
}

void YuvFrame::update(const Image& image) {
    constexpr int stretch = 64;
    for (int y = 0; y < shown_.height(); y += 2) {
        for (int left = 0; left < shown_.width(); left += stretch) {
            const int right = std::min(left + stretch, shown_.width());
            const auto is_as_shown = [&](int row) {
                return std::equal(image.row(row) + left, image.row(row) + right,
                                  shown_.row(row) + left);
            };
            if (is_as_shown(y) && is_as_shown(y + 1)) {
                continue;
            }
            for (const int row : {y, y + 1}) {
                std::copy(image.row(row) + left, image.row(row) + right, shown_.row(row) + left);
            }
            for (int x = left; x < right; x += 2) {
                convert_block(x, y);
            }
        }
    }
}

void YuvFrame::convert_block(int x, int y) {
    const int width = shown_.width();
    Rgb sum;
    for (int row = y; row < y + 2; ++row) {
        std::uint8_t* const luma = &planes_[area_of(width, row)];
        for (int column = x; column < x + 2; ++column) {
            const Rgb pixel = rgb_of(shown_.row(row)[column]);
            luma[column] = weighted(pixel, {66, 129, 25}, black_luma);
            sum = {sum.red + pixel.red, sum.green + pixel.green, sum.blue + pixel.blue};
        }
    }
    const Rgb mean{sum.red / 4, sum.green / 4, sum.blue / 4};
    const std::size_t pixels = area_of(width, shown_.height());
    const std::size_t place = pixels + area_of(width / 2, y / 2) + static_cast<std::size_t>(x / 2);
    planes_[place] = weighted(mean, {-38, -74, 112}, no_chroma);
    planes_[place + pixels / 4] = weighted(mean, {112, -94, -18}, no_chroma);
}

}  // namespace parlor
