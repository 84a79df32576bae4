#pragma once

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace parlor::render {

/// sRGB, each channel from 0 to 1. Alpha is not multiplied in.
struct Color {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 1;

    static constexpr std::string_view digits = "0123456789ABCDEF0123456789abcdef";

    [[nodiscard]] static constexpr bool is_hex(std::string_view text) {
        return text.size() == 7 && text[0] == '#' &&
               text.find_first_not_of(digits, 1) == std::string_view::npos;
    }

    /// "#RRGGBB". A mistake in a constant fails to compile.
    [[nodiscard]] static constexpr Color hex(std::string_view text) {
        if (!is_hex(text)) {
            throw std::invalid_argument{"a colour is written #RRGGBB"};
        }
        const auto channel = [&](std::size_t at) {
            const auto value = digits.find(text[at]) % 16 * 16 + digits.find(text[at + 1]) % 16;
            return static_cast<float>(value) / 255;
        };
        return {channel(1), channel(3), channel(5)};
    }

    bool operator==(const Color&) const = default;

    [[nodiscard]] constexpr Color faded(float opacity) const {
        return {red, green, blue, alpha * opacity};
    }

    /// Under `light` times as much light.
    [[nodiscard]] constexpr Color lit(float light) const {
        return {red * light, green * light, blue * light, alpha};
    }

    /// 0xAARRGGBB with alpha multiplied in, as a Canvas stores it.
    [[nodiscard]] constexpr std::uint32_t pixel() const {
        const float scale = 255 * std::clamp(alpha, 0.F, 1.F);
        const auto byte = [scale](float channel) {
            return static_cast<std::uint32_t>(
                       static_cast<int>(std::clamp(channel, 0.F, 1.F) * scale * 2 + 1)) /
                   2;
        };
        return byte(1) << 24U | byte(red) << 16U | byte(green) << 8U | byte(blue);
    }
};

inline constexpr Color pure_black{0, 0, 0};
inline constexpr Color pure_white{1, 1, 1};

[[nodiscard]] constexpr Color mix(Color from, Color to, float share) {
    const auto blend = [share](float a, float b) { return a + (b - a) * share; };
    return {blend(from.red, to.red), blend(from.green, to.green), blend(from.blue, to.blue),
            blend(from.alpha, to.alpha)};
}

/// The WCAG ratio, from 1 to 21. Text needs 4.5.
[[nodiscard]] float contrast(Color a, Color b);

/// Black or white, whichever reads better on `paper`.
[[nodiscard]] Color ink_on(Color paper);

/// `ink`, made only as much lighter or darker as it takes to read on `paper`.
[[nodiscard]] Color legible_on(Color paper, Color ink);

}  // namespace parlor::render
