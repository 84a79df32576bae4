#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "engine/core/cell.hpp"

namespace parlor::app {

/// How fast animations and the computer's pauses go.
struct Speed {
    std::string_view name;
    double factor;
};

inline constexpr std::array speeds{Speed{"slow", 0.6}, Speed{"normal", 1}, Speed{"fast", 2.5},
                                   Speed{"instant", 1000}};

/// How large the text is, and with it everything but the board.
struct TextSize {
    std::string_view name;
    float factor;
};

inline constexpr std::array text_sizes{TextSize{"normal", 1}, TextSize{"large", 1.25F},
                                       TextSize{"largest", 1.5F}};

inline constexpr int full_volume = 100;

struct Settings {
    std::string theme = "default";
    std::string speed = "normal";
    std::string text_size = "normal";
    int volume = full_volume;
    bool is_muted = false;
    bool shows_labels = false;
    /// Warns before a blunder stands.
    bool has_coach = false;
    /// The views' own switches, by "game.key".
    std::map<std::string, bool> switches{};
    /// "#RRGGBB" in place of a game's own colour, by "game.seat".
    std::map<std::string, std::string> colors{};
    /// As it was last left, in points. Empty until the person has changed it.
    Extent window{};

    /// Normal, for a name that is not known.
    [[nodiscard]] std::size_t speed_index() const;
    [[nodiscard]] std::size_t text_size_index() const;
    bool operator==(const Settings&) const = default;
};

[[nodiscard]] std::string to_json(const Settings& settings);
/// Throws an InputError that names the field at fault.
[[nodiscard]] Settings settings_from_json(std::string_view text);

}  // namespace parlor::app
