#include "render/style/theme.hpp"

#include <array>
#include <cmath>

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor::render {

Palette Theme::palette(std::string_view seat_name, const Palette& own) const {
    const auto chosen = seat_colors.find(lowercase(seat_name));
    if (chosen == seat_colors.end()) {
        return own;
    }
    const Color color = chosen->second;
    return {.primary = color,
            .dark = color.lit(0.76F),
            .light = mix(color, pure_white, 0.25F),
            .secondary = legible_on(light_square, color.lit(0.45F))};
}

std::span<const NamedColor> named_colors() {
    static constexpr std::array all{
        NamedColor{tr_later("Red"), "#BE2F28"},      NamedColor{tr_later("Orange"), "#EE8A2B"},
        NamedColor{tr_later("Yellow"), "#F6D743"},   NamedColor{tr_later("Green"), "#1F8F62"},
        NamedColor{tr_later("Sky blue"), "#7CC0F4"}, NamedColor{tr_later("Blue"), "#2456B8"},
        NamedColor{tr_later("Purple"), "#5E3585"}};
    return all;
}

float color_distance(Color a, Color b) {
    return std::hypot(a.red - b.red, a.green - b.green, a.blue - b.blue);
}

std::string color_name(Color color) {
    const auto distance = [color](const NamedColor& named) {
        return color_distance(color, Color::hex(named.hex));
    };
    return tr(std::ranges::min(named_colors(), {}, distance).name);
}

std::span<const Theme> themes() {
    static const std::array all{
        Theme{.name = "default", .title = tr_later("Wood")},
        Theme{.name = "light",
              .title = tr_later("Light"),
              .table = Color::hex("#E8E3D9"),
              .panel = Color::hex("#FAF8F3"),
              .raised = Color::hex("#E2DBCB"),
              .text = Color::hex("#22252B"),
              .quiet_text = Color::hex("#54585F"),
              .accent = Color::hex("#874F08"),
              .on_accent = Color::hex("#FFFAF0"),
              .warning = Color::hex("#A82A17"),
              .light_square = Color::hex("#F3E5C6"),
              .dark_square = Color::hex("#9C7250"),
              .frame = Color::hex("#6B4529"),
              .frame_text = Color::hex("#F3E5C6")},
        Theme{.name = "classic",
              .title = tr_later("Classic"),
              .is_flat = true,
              .light_square = Color::hex("#E9E6D2"),
              .dark_square = Color::hex("#557A55"),
              .frame = Color::hex("#2F3B31"),
              .frame_text = Color::hex("#C9D2C0")},
        Theme{.name = "high-contrast",
              .title = tr_later("High contrast"),
              .is_flat = true,
              .has_outlines = true,
              .table = pure_black,
              .panel = pure_black,
              .raised = Color::hex("#1C1C1C"),
              .text = pure_white,
              .quiet_text = Color::hex("#E6E6E6"),
              .accent = Color::hex("#FFE000"),
              .on_accent = pure_black,
              .warning = Color::hex("#FFA696"),
              .highlight = Color::hex("#FFD000"),
              .advice = Color::hex("#00C8FF"),
              .light_square = pure_white,
              .dark_square = Color::hex("#5F7391"),
              .frame = Color::hex("#1C1C1C"),
              .frame_text = pure_white},
    };
    return all;
}

const Theme& theme_named(std::string_view name) {
    const auto found = std::ranges::find(themes(), name, &Theme::name);
    return found != themes().end() ? *found : themes().front();
}

}  // namespace parlor::render
