#include "app/ui/shell/main_window.hpp"

#include "app/platform/locale.hpp"

namespace parlor::app::ui {

MainWindow::MainWindow(Catalog games, const Launch& launch, const Folders& folders)
    : keeps_size_{!launch.board_only}, shell_{games, launch, make_platform(folders)} {
    if (keeps_size_) {
        display_.open_to_fit(shell_.services().preferences.settings().window);
    } else {
        display_.open({800, 800});
    }
    measure();
}

Platform MainWindow::make_platform(const Folders& folders) {
    return {.folders = folders,
            .wake = std::bind_front(&Display::wake, &display_),
            .play = std::bind_front(&Display::play, &display_),
            .toggle_full_screen = std::bind_front(&Display::toggle_full_screen, &display_),
            .clipboard = std::bind_front(&Display::clipboard, &display_),
            .set_clipboard = std::bind_front(&Display::set_clipboard, &display_),
            .ask_for_file = ask_desktop_for_file,
            .languages = system_languages(),
            .page_address = display_.page_address()};
}

void MainWindow::run(const FrameObserver& observer) {
    constexpr Seconds frame_time{1.0 / 60};
    const FrameClock& clock = shell_.services().clock;
    Seconds next_frame{0};
    while (!shell_.has_quit()) {
        shell_.update(now());
        if (const Seconds began = now(); clock.needs_redraw() && began >= next_frame) {
            display_.present(shell_.fonts(), [this](Canvas canvas) { shell_.draw(canvas); });
            // Frames keep to their schedule, unless a whole one has gone by unused.
            next_frame = (began < next_frame + frame_time ? next_frame : began) + frame_time;
            if (observer) {
                observer(began, now() - began);
            }
            // Whatever is in motion asks for its next frame here.
            shell_.update(now());
        }
        display_.follow_field(shell_.focused_field_place());
        const std::optional<Seconds> time = clock.needs_redraw() ? next_frame : clock.next_redraw();
        display_.wait(time ? *time - now() : time);
        while (!shell_.has_quit() && display_.poll([this](const auto& event) { handle(event); })) {
        }
    }
    if (const auto size = display_.chosen_size(); size && keeps_size_) {
        shell_.services().preferences.change([&](Settings& settings) { settings.window = *size; });
    }
}

void MainWindow::handle(const SDL_Event& event) {
    if (event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED ||
                                          event.window.event == SDL_WINDOWEVENT_DISPLAY_CHANGED)) {
        measure();
    }
    shell_.handle(event, now());
}

void MainWindow::measure() {
    const Display::Size size = display_.measure();
    shell_.resize(size.pixels, size.pixels_a_point);
}

}  // namespace parlor::app::ui
