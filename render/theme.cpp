#include "render/theme.hpp"

#include <array>

namespace parlor {

std::span<const Theme> themes() {
    static constexpr std::array all{
        Theme{.name = "default", .title = "Wood"},
        Theme{.name = "classic",
              .title = "Classic",
              .is_flat = true,
              .light_square = Color::hex("#E9E6D2"),
              .dark_square = Color::hex("#557A55"),
              .frame = Color::hex("#2F3B31"),
              .frame_text = Color::hex("#C9D2C0")},
    };
    return all;
}

const Theme& theme_named(std::string_view name) {
    const auto found = std::ranges::find(themes(), name, &Theme::name);
    return found != themes().end() ? *found : themes().front();
}

}  // namespace parlor
