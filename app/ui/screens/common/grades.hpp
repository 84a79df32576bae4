#pragma once

#include <array>

#include "app/ui/services/render_names.hpp"
#include "engine/search/review.hpp"
#include "render/style/theme.hpp"

namespace parlor::app::ui {

/// How a grade is shown. The mark tells them apart without colour.
struct GradeLook {
    const char* name;
    const char* plural;
    const char* mark;
    Color color;
};

[[nodiscard]] constexpr GradeLook look_of(Grade grade) {
    constexpr std::array<GradeLook, 4> looks{
        {{"Sound", "sound moves", "", Color::hex("#9AD18B")},
         {"Inaccuracy", "inaccuracies", "?!", Color::hex("#7CC4F8")},
         {"Mistake", "mistakes", "?", Color::hex("#F5B15C")},
         {"Blunder", "blunders", "??", Color::hex("#FF8A80")}}};
    return looks.at(static_cast<std::size_t>(grade));
}

/// A grade's colour, for text in the panel.
[[nodiscard]] inline Color ink_of(Grade grade, const Theme& theme) {
    return legible_on(theme.raised, look_of(grade).color);
}

}  // namespace parlor::app::ui
