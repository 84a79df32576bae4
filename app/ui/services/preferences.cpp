#include "app/ui/services/preferences.hpp"

#include "app/storage/message_code.hpp"

namespace parlor::app::ui {

Preferences::Preferences(const Platform& platform, IoQueue& io, FrameClock& clock, const Warn& warn)
    : platform_{platform},
      io_{io},
      clock_{clock},
      file_{settings_file_in(platform.folders.config)} {
    // A warning about the settings is in the system's language.
    follow_language();
    file_.load([this](std::string_view text) { settings_ = settings_from_json(text); }, warn);
    saved_settings_ = settings_;
    follow_language();
}

void Preferences::follow_language() {
    language_.change_to(language_for(settings_.language, platform_.languages));
}

std::string Preferences::site() const {
    return web_address(settings_.site.empty() ? platform_.page_address : settings_.site);
}

Theme Preferences::theme_for(const std::string& game) const {
    Theme theme = theme_named(settings_.theme);
    for (const auto& [key, color] : settings_.colors) {
        if (key.starts_with(game + '.') && Color::is_hex(color)) {
            theme.seat_colors[key.substr(game.size() + 1)] = Color::hex(color);
        }
    }
    return theme;
}

void Preferences::remember_names(const std::vector<Occupant>& seats) {
    Settings changed = settings_;
    changed.remember_names(seats);
    if (changed != settings_) {
        change([&](Settings& settings) { settings.remember_names(seats); });
    }
}

void Preferences::change(const Change& change) {
    change(settings_);
    change(saved_settings_);
    follow_language();
    io_.add("settings", [file = file_, text = to_json(saved_settings_)] {
        file.store(text);
        return "";
    });
    clock_.redraw();
}

}  // namespace parlor::app::ui
