#include "app/storage/settings.hpp"

#include <algorithm>
#include <ranges>

#include "app/session/people.hpp"
#include "app/storage/json.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view settings_format = "parlor-settings";
constexpr int settings_version = 1;

template <typename Choice, std::size_t count>
std::size_t index_or_normal(const std::array<Choice, count>& choices, std::string_view name) {
    const auto found = std::ranges::find(choices, name, &Choice::name);
    return found != choices.end() ? static_cast<std::size_t>(found - choices.begin())
                                  : index_or_normal(choices, "normal");
}

/// A number out of range is clamped, since it is no reason to drop the other settings.
int number_up_to(int most, const Json& json, const char* name, int fallback) {
    return static_cast<int>(std::clamp<double>(field_or<double>(json, name, fallback), 0, most));
}

}  // namespace

std::filesystem::path settings_file_in(const std::filesystem::path& folder) {
    return folder.empty() ? folder : folder / "settings.json";
}

void Settings::remember_names(const std::vector<Occupant>& seats) {
    constexpr std::size_t most_names = 12;
    for (const Occupant& occupant : std::views::reverse(seats)) {
        const std::string name = name_of(occupant);
        if (is_person(occupant) && std::ranges::count_if(seats, is_person) == 1) {
            own_name = name;
        }
        if (!name.empty()) {
            std::erase_if(names,
                          [&](const std::string& known) { return is_same_name(known, name); });
            names.insert(names.begin(), name);
        }
    }
    names.resize(std::min(names.size(), most_names));
}

std::size_t Settings::speed_index() const {
    return index_or_normal(speeds, speed);
}

std::size_t Settings::text_size_index() const {
    return index_or_normal(text_sizes, text_size);
}

std::string to_json(const Settings& settings) {
    Json json = new_document(settings_format, settings_version);
    json["theme"] = settings.theme;
    json["speed"] = settings.speed;
    json["text_size"] = settings.text_size;
    json["volume"] = settings.volume;
    json["muted"] = settings.is_muted;
    json["labels"] = settings.shows_labels;
    json["coach"] = settings.has_coach;
    json["switches"] = settings.switches;
    json["colours"] = settings.colors;
    json["width"] = settings.window.width;
    json["height"] = settings.window.height;
    if (!settings.names.empty()) {
        json["name"] = settings.own_name;
        json["names"] = settings.names;
    }
    if (!settings.reference_games.empty()) {
        json["reference_games"] = settings.reference_games;
    }
    if (settings.resources != Resources{}) {
        json["cores"] = settings.resources.cores;
        json["memory_mb"] = settings.resources.megabytes;
    }
    if (!settings.language.empty()) {
        json["language"] = settings.language;
    }
    if (!settings.site.empty()) {
        json["site"] = settings.site;
    }
    return to_text(json);
}

Settings settings_from_json(std::string_view text) {
    const Json json = read_document(text, settings_format, settings_version);
    constexpr int widest_screen = 1 << 15;
    constexpr int largest_memory = 1 << 20;
    const Settings defaults;
    return {.theme = field_or(json, "theme", defaults.theme),
            .speed = field_or(json, "speed", defaults.speed),
            .text_size = field_or(json, "text_size", defaults.text_size),
            .volume = number_up_to(full_volume, json, "volume", defaults.volume),
            .is_muted = field_or(json, "muted", defaults.is_muted),
            .shows_labels = field_or(json, "labels", defaults.shows_labels),
            .has_coach = field_or(json, "coach", defaults.has_coach),
            .switches = field_or(json, "switches", defaults.switches),
            .colors = field_or(json, "colours", defaults.colors),
            .window = {number_up_to(widest_screen, json, "width", 0),
                       number_up_to(widest_screen, json, "height", 0)},
            .own_name = field_or(json, "name", defaults.own_name),
            .names = field_or(json, "names", defaults.names),
            .reference_games = field_or(json, "reference_games", defaults.reference_games),
            .resources = {number_up_to(Resources::most_threads, json, "cores",
                                       defaults.resources.cores),
                          number_up_to(largest_memory, json, "memory_mb",
                                       defaults.resources.megabytes)},
            .language = field_or(json, "language", defaults.language),
            .site = field_or(json, "site", defaults.site)};
}

}  // namespace parlor::app
