#pragma once

#include <array>

#include "app/ui/services/render_names.hpp"
#include "engine/search/review.hpp"
#include "render/style/theme.hpp"

namespace parlor::app::ui {

/// How a grade is shown. The mark tells them apart without colour.
struct GradeStyle {
    const char* mark;
    Color color;
};

[[nodiscard]] constexpr GradeStyle style_of(Grade grade) {
    constexpr std::array<GradeStyle, 4> styles{{{"", Color::hex("#9AD18B")},
                                                {"?!", Color::hex("#7CC4F8")},
                                                {"?", Color::hex("#F5B15C")},
                                                {"??", Color::hex("#FF8A80")}}};
    return styles.at(static_cast<std::size_t>(grade));
}

/// A grade's colour, for text in the panel.
[[nodiscard]] inline Color text_color_of(Grade grade, const Theme& theme) {
    return legible_on(theme.raised, style_of(grade).color);
}

}  // namespace parlor::app::ui
