#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

namespace parlor {

/// How fast animations and the computer's pauses go.
struct Speed {
    std::string_view name;
    double factor;
};

inline constexpr std::array speeds{Speed{"slow", 0.6}, Speed{"normal", 1}, Speed{"fast", 2.5},
                                   Speed{"instant", 1000}};

struct Settings {
    std::string theme = "default";
    std::string speed = "normal";
    bool is_muted = false;
    bool shows_labels = false;
    /// Warns before a blunder stands.
    bool has_coach = false;
    /// The views' own switches, by "game.key".
    std::map<std::string, bool> switches{};

    /// Normal, if `speed` is no name of one.
    [[nodiscard]] std::size_t speed_index() const;
    bool operator==(const Settings&) const = default;
};

[[nodiscard]] std::string to_json(const Settings& settings);
/// Throws an InputError that names the field at fault.
[[nodiscard]] Settings settings_from_json(std::string_view text);

}  // namespace parlor
