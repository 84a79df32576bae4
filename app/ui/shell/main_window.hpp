#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "app/ui/shell/shell.hpp"
#include "app/ui/shell/text_input.hpp"
#include "app/ui/shell/texture_output.hpp"
#include "render/canvas/sdl.hpp"
#include "render/sound/speaker.hpp"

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
    /// SDL's video, for as long as this lives.
    struct Video {
        Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_Quit(); }
    };

    [[nodiscard]] Seconds now() const { return std::chrono::steady_clock::now() - start_; }
    [[nodiscard]] Platform make_platform(const Folders& folders);
    void wait_until(std::optional<Seconds> time) const;
    void handle_events();
    void measure();
    void present();
    void keep_size();

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    bool keeps_size_;
    Extent opened_at_;
    // The order matters: the shell's threads are joined before SDL goes.
    Video video_;
    TextInput text_input_;
    SdlPtr<SDL_Window, SDL_DestroyWindow> window_;
    /// Empty where the window's own surface serves.
    std::optional<TextureOutput> texture_output_;
    Speaker speaker_;
    Shell shell_;
};

}  // namespace parlor::app::ui
