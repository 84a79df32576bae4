#include "app/ui/shell/main_window.hpp"

#include <thread>
#include <utility>

#include "app/ui/shell/icon.hpp"
#include "engine/core/error.hpp"

namespace parlor::app::ui {
namespace {

constexpr Seconds frame_time{1.0 / 60};

constexpr int smallest_side = 360;

/// The size that was `saved`, or else the usual one, as far as this screen has room for it.
Extent size_to_open(Extent saved) {
    Extent size{1280, 800};
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) {
        return size;
    }
    // X11 counts in pixels however dense they are, so a 4K screen gets a window to match.
    const int density = std::max(1, screen.h / 1000);
    size = saved != Extent{} ? saved : Extent{size.width * density, size.height * density};
    return {std::min(std::max(size.width, smallest_side), screen.w),
            std::min(std::max(size.height, smallest_side), screen.h)};
}

SDL_Window* open_window(Extent size) {
    SDL_Window* const window =
        SDL_CreateWindow("Parlor", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                         size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window == nullptr) {
        throw SdlError{tr_later("cannot open a window: {cause}")};
    }
    SDL_SetWindowMinimumSize(window, smallest_side, smallest_side);
    return window;
}

SDL_Surface& surface_of(SDL_Window* window) {
    SDL_Surface* const surface = SDL_GetWindowSurface(window);
    if (surface == nullptr) {
        throw SdlError{tr_later("cannot draw in the window: {cause}")};
    }
    return *surface;
}

Extent size_of(const SDL_Surface& surface) {
    return {surface.w, surface.h};
}

}  // namespace

MainWindow::Video::Video() {
    announce_application_id();
    SDL_SetHint(SDL_HINT_APP_NAME, "Parlor");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    const char* const asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const bool is_chosen = asked_for != nullptr && *asked_for != '\0';
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw SdlError{tr_later("cannot find a display: {cause}")};
    }
    // With no display, SDL falls back on a driver that shows nothing.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (!is_chosen && (driver == "offscreen" || driver == "dummy")) {
        SDL_Quit();
        throw InputError{
            tr("there is no display to open a window on; check DISPLAY or WAYLAND_DISPLAY")};
    }
    // X11 takes plain pixels. Going through OpenGL would triple the start-up time and the memory.
    if (driver == "x11") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

MainWindow::MainWindow(Catalog games, const Launch& launch, const Folders& folders)
    : keeps_size_{!launch.board_only}, shell_{games, launch, make_platform(folders)} {
    opened_at_ = keeps_size_ ? size_to_open(shell_.services().preferences.settings().window)
                             : Extent{800, 800};
    window_.reset(open_window(opened_at_));
    if (std::string_view{SDL_GetCurrentVideoDriver()} == "wayland") {
        texture_output_.emplace(window_.get());
    }
    measure();
}

void MainWindow::keep_size() {
    Extent size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    const bool fills_screen =
        (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0;
    if (keeps_size_ && !fills_screen && size != opened_at_) {
        shell_.services().preferences.change(
            [size](Settings& settings) { settings.window = size; });
    }
}

Platform MainWindow::make_platform(const Folders& folders) {
    const auto wake = [type = SDL_RegisterEvents(1)] {
        SDL_Event event{};
        event.type = type;
        SDL_PushEvent(&event);
    };
    const auto toggle_full_screen = [this] {
        const bool is_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
        SDL_SetWindowFullscreen(window_.get(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    };
    const auto clipboard = [] {
        const std::unique_ptr<char, decltype(&SDL_free)> text{SDL_GetClipboardText(), SDL_free};
        return std::string{text ? text.get() : ""};
    };
    return {.folders = folders,
            .wake = wake,
            .play = [this](Sound sound, float volume) { speaker_.play(sound, volume); },
            .toggle_full_screen = toggle_full_screen,
            .clipboard = clipboard,
            .set_clipboard = [](const std::string& text) { SDL_SetClipboardText(text.c_str()); },
            .ask_for_file = ask_desktop_for_file};
}

void MainWindow::run(const FrameObserver& observer) {
    const FrameClock& clock = shell_.services().clock;
    Seconds next_frame{0};
    bool has_icon = false;
    while (!shell_.has_quit()) {
        shell_.update(now());
        if (const Seconds began = now(); clock.needs_redraw() && began >= next_frame) {
            present();
            // Frames keep to their schedule, unless a whole one has gone by unused.
            next_frame = (began < next_frame + frame_time ? next_frame : began) + frame_time;
            if (observer) {
                observer(began, now() - began);
            }
            // The first frame does not wait for the icon.
            if (!std::exchange(has_icon, true)) {
                set_icon(window_.get());
            }
            // Whatever is in motion asks for its next frame here.
            shell_.update(now());
        }
        text_input_.follow(shell_.focused_field_place());
        wait_until(clock.needs_redraw() ? next_frame : clock.next_redraw());
        handle_events();
    }
    keep_size();
}

void MainWindow::wait_until(std::optional<Seconds> time) const {
    if (!time) {
        SDL_WaitEvent(nullptr);
        return;
    }
    // SDL waits in whole milliseconds, so the last fraction is slept out.
    const auto whole = std::chrono::floor<Milliseconds>(*time - now());
    if (whole.count() <= 0 || SDL_WaitEventTimeout(nullptr, static_cast<int>(whole.count())) == 0) {
        std::this_thread::sleep_for(*time - now());
    }
}

void MainWindow::handle_events() {
    for (SDL_Event event; !shell_.has_quit() && SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            measure();
        }
        shell_.handle(event, now());
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
}

void MainWindow::measure() {
    const Extent pixels =
        texture_output_ ? texture_output_->fit_window() : size_of(surface_of(window_.get()));
    int points_wide = 0;
    SDL_GetWindowSize(window_.get(), &points_wide, nullptr);
    shell_.resize(pixels, real(pixels.width) / real(std::max(1, points_wide)));
}

void MainWindow::present() {
    if (texture_output_) {
        shell_.draw(Canvas{texture_output_->picture(), shell_.fonts()});
        texture_output_->show_picture();
        return;
    }
    SDL_Surface& surface = surface_of(window_.get());
    // Nearly every display takes our pixels as they are. For any other, SDL converts them.
    const Uint32 format = surface.format->format;
    const bool is_direct = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
    const SurfacePtr spare{is_direct ? nullptr
                                     : SDL_CreateRGBSurfaceWithFormat(0, surface.w, surface.h, 32,
                                                                      SDL_PIXELFORMAT_RGB888)};
    if (!is_direct && !spare) {
        throw SdlError{tr_later("cannot draw in the window: {cause}")};
    }
    const SDL_Surface& target = is_direct ? surface : *spare;
    shell_.draw(Canvas{static_cast<std::uint32_t*>(target.pixels), target.w, target.h,
                       target.pitch / 4, shell_.fonts()});
    if (spare) {
        SDL_BlitSurface(spare.get(), nullptr, &surface, nullptr);
    }
    SDL_UpdateWindowSurface(window_.get());
}

}  // namespace parlor::app::ui
