#pragma once

#include "app/ui/services/platform.hpp"
#include "app/ui/services/preferences.hpp"

namespace parlor::app::ui {

/// Plays sounds at the volume that the person has set.
class SoundPlayer {
public:
    SoundPlayer(const Platform& platform, const Preferences& preferences)
        : platform_{platform}, settings_{preferences.settings()} {}

    void play(Sound sound) const {
        if (!settings_.is_muted && settings_.volume > 0) {
            platform_.play(sound, real(settings_.volume) / full_volume);
        }
    }

private:
    const Platform& platform_;
    const Settings& settings_;
};

}  // namespace parlor::app::ui
