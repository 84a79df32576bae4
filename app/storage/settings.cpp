#include "app/storage/settings.hpp"

#include <algorithm>

#include "app/storage/json.hpp"

namespace parlor {
namespace {

constexpr std::string_view settings_format = "parlor-settings";
constexpr int settings_version = 1;

}  // namespace

std::size_t Settings::speed_index() const {
    const auto* const found = std::ranges::find(speeds, speed, &Speed::name);
    return found != speeds.end() ? static_cast<std::size_t>(found - speeds.begin())
                                 : Settings{}.speed_index();
}

std::string to_json(const Settings& settings) {
    Json json = new_document(settings_format, settings_version);
    json["theme"] = settings.theme;
    json["speed"] = settings.speed;
    json["muted"] = settings.is_muted;
    json["labels"] = settings.shows_labels;
    json["coach"] = settings.has_coach;
    json["switches"] = settings.switches;
    return to_text(json);
}

Settings settings_from_json(std::string_view text) {
    const Json json = read_document(text, settings_format, settings_version);
    const Settings defaults;
    return {.theme = field_or(json, "theme", defaults.theme),
            .speed = field_or(json, "speed", defaults.speed),
            .is_muted = field_or(json, "muted", defaults.is_muted),
            .shows_labels = field_or(json, "labels", defaults.shows_labels),
            .has_coach = field_or(json, "coach", defaults.has_coach),
            .switches = field_or(json, "switches", defaults.switches)};
}

}  // namespace parlor
