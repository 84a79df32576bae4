#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/players/resources.hpp"
#include "app/session/occupant.hpp"
#include "engine/core/cell.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app {

/// How fast animations and the computer's pauses go.
struct Speed {
    /// The id that the settings file and `--speed` use.
    std::string_view name;
    /// Goes through `tr` where it is shown, as a choice of animation.
    const char* label;
    double factor;
};

inline constexpr std::array speeds{
    Speed{"slow", tr_later("Slow"), 0.6}, Speed{"normal", tr_later("Normal"), 1},
    Speed{"fast", tr_later("Fast"), 2.5}, Speed{"instant", tr_later("None"), 1000}};

/// How large the text is, and with it everything but the board.
struct TextSize {
    std::string_view name;
    const char* label;
    float factor;
};

inline constexpr std::array text_sizes{TextSize{"normal", tr_later("Normal"), 1},
                                       TextSize{"large", tr_later("Large"), 1.25F},
                                       TextSize{"largest", tr_later("Largest"), 1.5F}};

inline constexpr int full_volume = 100;

/// Empty if the folder is.
[[nodiscard]] std::filesystem::path settings_file_in(const std::filesystem::path& folder);

struct Settings {
    std::string theme = "default";
    std::string speed = "normal";
    std::string text_size = "normal";
    int volume = full_volume;
    bool is_muted = false;
    bool shows_labels = false;
    /// Warns of a blunder, so that the person can take it back.
    bool has_coach = false;
    /// The views' own switches, by "game.key".
    std::map<std::string, bool> switches{};
    /// "#RRGGBB" in place of a game's own color, by "game.seat".
    std::map<std::string, std::string> colors{};
    /// As it was last left, in points. Empty until the person has changed it.
    Extent window{};
    /// The name of whoever last played here alone.
    std::string own_name{};
    /// The names that have been used, the latest first.
    std::vector<std::string> names{};
    /// The file of games that the opening explorer consults. It may be empty.
    std::string reference_games{};
    Resources resources{};
    /// The code of a language. Without one, the system's is used.
    std::string language{};
    /// Where the browser's version of Parlor is, as the person has typed it. It may be empty.
    std::string site{};

    void remember_names(const std::vector<Occupant>& seats);

    /// Each gives the index of the normal choice if the stored name is unknown.
    [[nodiscard]] std::size_t speed_index() const;
    [[nodiscard]] std::size_t text_size_index() const;
    bool operator==(const Settings&) const = default;
};

[[nodiscard]] std::string to_json(const Settings& settings);
/// Throws an InputError that names the field at fault.
[[nodiscard]] Settings settings_from_json(std::string_view text);

}  // namespace parlor::app
