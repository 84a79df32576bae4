#pragma once

#include <span>
#include <string_view>

#include "render/canvas/color.hpp"

namespace parlor {

/// One seat's colours.
struct Palette {
    /// A piece that can move.
    Color primary;
    /// A piece that cannot.
    Color dark;
    /// The selected piece.
    Color light;
    /// The markers on the squares that it can go to.
    Color secondary;

    bool operator==(const Palette&) const = default;
};

struct Theme {
    /// As stored in the settings.
    std::string_view name;
    std::string_view title;
    /// Plain shapes, with no wood, gloss or depth.
    bool is_flat = false;

    Color table = Color::hex("#1E2126");
    Color panel = Color::hex("#292D34");
    /// Buttons and cards on the panel.
    Color raised = Color::hex("#363B44");
    Color text = Color::hex("#ECEAE4");
    Color quiet_text = Color::hex("#AEB3BC");
    Color accent = Color::hex("#E8B04B");
    Color on_accent = Color::hex("#241A06");
    Color warning = Color::hex("#FF8A75");
    /// Hints and analysis on the board, where the accent marks the last move.
    Color advice = Color::hex("#3FA9F5");

    Color light_square = Color::hex("#EBD9B4");
    Color dark_square = Color::hex("#8C6242");
    Color frame = Color::hex("#4A2E1D");
    Color frame_text = Color::hex("#D9C29A");
};

/// The first is the default.
[[nodiscard]] std::span<const Theme> themes();
/// The default, if there is none of that name.
[[nodiscard]] const Theme& theme_named(std::string_view name);

}  // namespace parlor
