#pragma once

#include <chrono>
#include <functional>

#include "app/platform/display/display.hpp"
#include "app/ui/shell/shell.hpp"

namespace parlor::app::ui {

/// The real window, and the one loop that drives the shell in it.
class MainWindow {
public:
    /// Told of each frame: when it began, and how long it took to draw and present.
    using FrameObserver = std::function<void(Seconds began, Seconds took)>;

    /// Throws if there is no display.
    MainWindow(Catalog games, const Launch& launch, const Folders& folders);

    [[nodiscard]] Shell& shell() { return shell_; }

    /// Sixty frames a second while anything moves, and asleep otherwise, until the person quits.
    void run(const FrameObserver& observer = {});

private:
    [[nodiscard]] Seconds now() const { return std::chrono::steady_clock::now() - start_; }
    [[nodiscard]] Platform make_platform(const Folders& folders);
    void handle(const SDL_Event& event);
    void measure();

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool keeps_size_;
    // The order matters: the shell's threads are joined before the display goes.
    Display display_;
    Shell shell_;
};

}  // namespace parlor::app::ui
