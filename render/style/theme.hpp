#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "render/canvas/color.hpp"

namespace parlor::render {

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
    /// It is marked with `tr_later`.
    std::string_view title;
    /// Plain shapes, with no wood, gloss or depth.
    bool is_flat = false;
    /// Pieces, buttons and panels have a sharp edge, for weak sight.
    bool has_outlines = false;

    Color table = Color::hex("#1E2126");
    Color panel = Color::hex("#292D34");
    /// Buttons and cards on the panel.
    Color raised = Color::hex("#363B44");
    Color text = Color::hex("#ECEAE4");
    Color quiet_text = Color::hex("#AEB3BC");
    Color accent = Color::hex("#E8B04B");
    Color on_accent = Color::hex("#241A06");
    Color warning = Color::hex("#FF8A75");

    /// On the board: the last move, and whatever else wants a look.
    Color highlight = Color::hex("#E8B04B");
    /// On the board: hints and analysis.
    Color advice = Color::hex("#3FA9F5");
    /// On the board: what is wrong or dangerous.
    Color alarm = Color::hex("#FF8A75");

    Color light_square = Color::hex("#EBD9B4");
    Color dark_square = Color::hex("#8C6242");
    Color frame = Color::hex("#4A2E1D");
    Color frame_text = Color::hex("#D9C29A");

    /// What the person has chosen in place of a game's own colours, by the seat's name.
    std::map<std::string, Color> seat_colors{};

    /// `own`, unless the seat has been given another colour. Its name may be in any case.
    [[nodiscard]] Palette palette(std::string_view seat_name, const Palette& own) const;
    bool operator==(const Theme&) const = default;
};

struct NamedColor {
    /// It is marked with `tr_later`.
    const char* name;
    const char* hex;
};

/// Those that a seat can be given. They differ in lightness as well as in hue.
[[nodiscard]] std::span<const NamedColor> named_colors();
/// The name of the nearest of them, in the person's language.
[[nodiscard]] std::string color_name(Color color);
[[nodiscard]] float color_distance(Color a, Color b);

/// The first is the default.
[[nodiscard]] std::span<const Theme> themes();
/// The default, if there is none of that name.
[[nodiscard]] const Theme& theme_named(std::string_view name);

}  // namespace parlor::render
