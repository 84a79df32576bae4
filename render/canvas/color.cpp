#include "render/canvas/color.hpp"

#include <cmath>

namespace parlor::render {
namespace {

float luminance(Color color) {
    const auto linear = [](float channel) {
        return channel <= 0.04045F ? channel / 12.92F : std::pow((channel + 0.055F) / 1.055F, 2.4F);
    };
    return 0.2126F * linear(color.red) + 0.7152F * linear(color.green) +
           0.0722F * linear(color.blue);
}

}  // namespace

float contrast(Color a, Color b) {
    const float ratio = (luminance(a) + 0.05F) / (luminance(b) + 0.05F);
    return std::max(ratio, 1 / ratio);
}

Color ink_on(Color paper) {
    return contrast(paper, pure_white) > contrast(paper, pure_black) ? pure_white : pure_black;
}

Color legible_on(Color paper, Color ink) {
    constexpr float enough = 4.5F;
    const Color extreme = ink_on(paper);
    while (contrast(paper, ink) < enough) {
        ink = mix(ink, extreme, 0.1F);
    }
    return ink;
}

}  // namespace parlor::render
