#pragma once

#include <functional>

#include "app/language/language.hpp"
#include "app/storage/io_queue.hpp"
#include "app/storage/settings.hpp"
#include "app/storage/stored_file.hpp"
#include "app/ui/services/frame_clock.hpp"
#include "app/ui/services/platform.hpp"
#include "render/style/theme.hpp"

namespace parlor::app::ui {

/// The settings in force, and the file that keeps them.
class Preferences {
public:
    using Change = std::function<void(Settings&)>;

    Preferences(const Platform& platform, IoQueue& io, FrameClock& clock, const Warn& warn);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// With the colours that the person has chosen for that game's seats.
    [[nodiscard]] Theme theme_for(const std::string& game) const;
    [[nodiscard]] double speed() const { return speeds.at(settings_.speed_index()).factor; }
    /// At the highest speed nothing moves at all.
    [[nodiscard]] bool is_still() const { return settings_.speed == speeds.back().name; }

    /// The address at which a link to a game opens. It is empty if there is none.
    [[nodiscard]] std::string site() const;

    /// Changes the settings, and saves the change.
    void change(const Change& change);
    /// Notes the people's names, to be offered for later games.
    void remember_names(const std::vector<Occupant>& seats);
    /// Changes them for this run only, as a flag does.
    void change_for_this_run(const Change& change) { change(settings_); }

private:
    void follow_language();

    const Platform& platform_;
    IoQueue& io_;
    FrameClock& clock_;
    StoredFile file_;
    Settings settings_;
    Settings saved_settings_;
    LanguageInUse language_;
};

}  // namespace parlor::app::ui
