#pragma once

#include <utility>

#include "app/ui/services/overlay.hpp"
#include "app/ui/services/sound_player.hpp"

namespace parlor::app::ui {

/// Owns the window's services. Only the code that puts a screen or the shell together is given
/// this; every other part takes the few services that it uses.
struct Services {
    explicit Services(Platform desktop) : platform{std::move(desktop)} {}
    Services(const Services&) = delete;
    Services& operator=(const Services&) = delete;
    /// Gives what could not be saved one more try. A failure goes to standard error.
    ~Services() {
        io.retry();
        io.finish();
        show_io_reports();
    }

    void show_io_reports() {
        for (const IoQueue::Report& report : io.take_reports()) {
            report.is_failure ? toasts.warn(report.message) : toasts.show(report.message);
        }
    }

    Platform platform;
    FrameClock clock{platform.wake};
    Toasts toasts{clock};
    IoQueue io{platform.wake};
    Preferences preferences{platform, io, clock, toasts.warner()};
    SoundPlayer sounds{platform, preferences};
    OverlayHost overlays{clock, toasts};
};

}  // namespace parlor::app::ui
