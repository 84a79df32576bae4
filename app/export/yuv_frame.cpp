#include "app/export/yuv_frame.hpp"

#include <algorithm>
#include <cstring>

namespace parlor::app {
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
std::uint8_t weighted(Rgb color, Rgb weights, int base) {
    const int sum =
        color.red * weights.red + color.green * weights.green + color.blue * weights.blue;
    return static_cast<std::uint8_t>((sum + base * 256 + 128) / 256);
}

std::size_t area_of(int width, int height) {
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
}

std::uint64_t pair_at(const std::uint32_t* pixels) {
    std::uint64_t pair = 0;
    std::memcpy(&pair, pixels, sizeof pair);
    return pair;
}

}  // namespace

YuvFrame::YuvFrame(Extent size) : shown_{size.width, size.height} {
    const std::size_t pixels = area_of(size.width, size.height);
    planes_.assign(pixels * 3 / 2, no_chroma);
    std::fill_n(planes_.begin(), pixels, black_luma);
}

void YuvFrame::update(const render::Image& image) {
    constexpr int stretch = 128;
    for (int y = 0; y < shown_.height(); y += 2) {
        const std::uint32_t* const upper = image.row(y);
        const std::uint32_t* const lower = image.row(y + 1);
        std::uint32_t* const old_upper = shown_.row(y);
        std::uint32_t* const old_lower = shown_.row(y + 1);
        const auto is_as_shown = [&](int x, int count) {
            const std::size_t size = area_of(count, 1) * sizeof *upper;
            return std::memcmp(upper + x, old_upper + x, size) == 0 &&
                   std::memcmp(lower + x, old_lower + x, size) == 0;
        };
        for (int left = 0; left < shown_.width(); left += stretch) {
            const int count = std::min(stretch, shown_.width() - left);
            if (is_as_shown(left, count)) {
                continue;
            }
            // A stretch that an outline crosses is still mostly as it was.
            for (int x = left; x < left + count; x += 2) {
                if (pair_at(upper + x) != pair_at(old_upper + x) ||
                    pair_at(lower + x) != pair_at(old_lower + x)) {
                    convert_block(image, x, y);
                }
            }
            std::copy_n(upper + left, count, old_upper + left);
            std::copy_n(lower + left, count, old_lower + left);
        }
    }
}

void YuvFrame::convert_block(const render::Image& image, int x, int y) {
    const int width = shown_.width();
    Rgb sum;
    for (int row = y; row < y + 2; ++row) {
        std::uint8_t* const luma = &planes_[area_of(width, row)];
        for (int column = x; column < x + 2; ++column) {
            const Rgb pixel = rgb_of(image.row(row)[column]);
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

}  // namespace parlor::app
