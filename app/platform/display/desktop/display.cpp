#include "app/platform/display/display.hpp"

#include <thread>
#include <utility>

#include "app/platform/display/desktop/icon.hpp"
#include "app/platform/display/desktop/text_input.hpp"
#include "app/platform/display/desktop/texture_output.hpp"
#include "engine/core/error.hpp"
#include "render/sound/desktop/speaker.hpp"

namespace parlor::app {
namespace {

using render::real;
using render::SdlError;

constexpr int smallest_side = 360;

bool is_driver(std::string_view name) {
    return SDL_GetCurrentVideoDriver() == name;
}

/// How many of SDL's units make a point. On Windows they are pixels, whatever scale is set.
float units_a_point_on(int screen) {
    constexpr float usual_dots_an_inch = 96;
    float dots = usual_dots_an_inch;
    if (is_driver("windows")) {
        SDL_GetDisplayDPI(screen, nullptr, &dots, nullptr);
    }
    return dots / usual_dots_an_inch;
}

SDL_Surface& surface_of(SDL_Window* window) {
    SDL_Surface* const surface = SDL_GetWindowSurface(window);
    if (surface == nullptr) {
        throw SdlError{tr_later("cannot draw in the window: {cause}")};
    }
    return *surface;
}

void draw_on_surface(SDL_Window* window, render::Fonts& fonts,
                     const std::function<void(render::Canvas)>& draw) {
    SDL_Surface& surface = surface_of(window);
    // Nearly every display takes our pixels as they are. For any other, SDL converts them.
    const Uint32 format = surface.format->format;
    const bool is_direct = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
    const render::SurfacePtr spare{
        is_direct
            ? nullptr
            : SDL_CreateRGBSurfaceWithFormat(0, surface.w, surface.h, 32, SDL_PIXELFORMAT_RGB888)};
    if (!is_direct && !spare) {
        throw SdlError{tr_later("cannot draw in the window: {cause}")};
    }
    const SDL_Surface& target = is_direct ? surface : *spare;
    draw({static_cast<std::uint32_t*>(target.pixels), target.w, target.h, target.pitch / 4, fonts});
    if (spare) {
        SDL_BlitSurface(spare.get(), nullptr, &surface, nullptr);
    }
    SDL_UpdateWindowSurface(window);
}

}  // namespace

/// Starts SDL's video, and ends it.
struct SdlVideo {
    SdlVideo() {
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
        if (!is_chosen && (is_driver("offscreen") || is_driver("dummy"))) {
            SDL_Quit();
            throw InputError{
                tr("there is no display to open a window on; check DISPLAY or WAYLAND_DISPLAY")};
        }
        // X11 takes plain pixels. OpenGL would triple the start-up time and the memory.
        if (is_driver("x11")) {
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
    }
    SdlVideo(const SdlVideo&) = delete;
    SdlVideo& operator=(const SdlVideo&) = delete;
    ~SdlVideo() {
        // Under X11, SDL wakes itself by a second connection. If that event reaches the server
        // after the window has gone, closing the connection ends the program with an X error. So
        // the connections are left for the program's end to close.
        if (!is_driver("x11")) {
            SDL_Quit();
        }
    }
};

struct Display::State {
    // The order matters, since all the rest need the video.
    SdlVideo video;
    Uint32 wake_event = SDL_RegisterEvents(1);
    TextInput text_input;
    render::SdlPtr<SDL_Window, SDL_DestroyWindow> window;
    /// Empty where the window's own surface serves.
    std::optional<TextureOutput> texture_output;
    render::Speaker speaker;
    Extent opened_at;
    float units_a_point = 1;
    bool has_icon = false;
};

Display::Display() : state_{std::make_unique<State>()} {}

Display::~Display() = default;

void Display::open(Extent size) {
    state_->opened_at = size;
    state_->window.reset(SDL_CreateWindow("Parlor", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.width, size.height,
                                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!state_->window) {
        throw SdlError{tr_later("cannot open a window: {cause}")};
    }
    const int least = render::rounded(smallest_side * units_a_point_on(0));
    SDL_SetWindowMinimumSize(state_->window.get(), least, least);
    if (is_driver("wayland")) {
        state_->texture_output.emplace(state_->window.get());
    }
}

void Display::open_to_fit(Extent saved) {
    constexpr Extent usual{1280, 800};
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) {
        open(usual);
        return;
    }
    // X11 counts in pixels however dense they are, so a 4K screen gets a window to match.
    const int whole_density = std::max(1, screen.h / 1000);
    const float density = std::max(units_a_point_on(0), real(whole_density));
    const Extent size = saved != Extent{} ? saved
                                          : Extent{render::rounded(usual.width * density),
                                                   render::rounded(usual.height * density)};
    // Windows would let the title bar go off the top of the screen.
    constexpr int title_bars = 80;
    screen.h -= is_driver("windows") ? render::rounded(title_bars * units_a_point_on(0)) : 0;
    open({std::min(std::max(size.width, smallest_side), screen.w),
          std::min(std::max(size.height, smallest_side), screen.h)});
}

std::optional<Extent> Display::chosen_size() const {
    Extent size;
    SDL_GetWindowSize(state_->window.get(), &size.width, &size.height);
    const bool fills_screen = (SDL_GetWindowFlags(state_->window.get()) &
                               (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0;
    return fills_screen || size == state_->opened_at ? std::nullopt : std::optional{size};
}

Display::Size Display::measure() {
    SDL_Window* const window = state_->window.get();
    const Extent pixels = state_->texture_output
                              ? state_->texture_output->fit_window()
                              : Extent{surface_of(window).w, surface_of(window).h};
    int units_wide = 0;
    SDL_GetWindowSize(window, &units_wide, nullptr);
    state_->units_a_point = units_a_point_on(SDL_GetWindowDisplayIndex(window));
    return {pixels, real(pixels.width) / real(std::max(1, units_wide)) * state_->units_a_point};
}

void Display::toggle_full_screen() {
    const bool is_full = (SDL_GetWindowFlags(state_->window.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(state_->window.get(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Display::present(render::Fonts& fonts, const std::function<void(render::Canvas)>& draw) {
    if (auto& output = state_->texture_output) {
        draw({output->picture(), fonts});
        output->show_picture();
    } else {
        draw_on_surface(state_->window.get(), fonts, draw);
    }
    // The first frame does not wait for the icon.
    if (!std::exchange(state_->has_icon, true)) {
        set_icon(state_->window.get());
    }
}

void Display::play(render::Sound sound, float volume) {
    state_->speaker.play(sound, volume);
}

void Display::wake() {
    SDL_Event event{};
    event.type = state_->wake_event;
    SDL_PushEvent(&event);
}

bool Display::poll(const std::function<void(const SDL_Event&)>& handle) {
    SDL_Event event;
    if (SDL_PollEvent(&event) == 0) {
        return false;
    }
    const auto in_points = [this](auto& pointer) {
        pointer.x = static_cast<int>(real(pointer.x) / state_->units_a_point);
        pointer.y = static_cast<int>(real(pointer.y) / state_->units_a_point);
    };
    if (event.type == SDL_MOUSEMOTION) {
        in_points(event.motion);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        in_points(event.button);
    }
    handle(event);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
        SDL_free(event.drop.file);
    }
    return true;
}

void Display::follow_field(const std::optional<render::Rect>& field) {
    const float units = state_->units_a_point;
    state_->text_input.follow(field ? render::Rect{field->x * units, field->y * units,
                                                   field->width * units, field->height * units}
                                    : field);
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): they need the video to have started.

void Display::wait(std::optional<render::Seconds> longest) {
    if (!longest) {
        SDL_WaitEvent(nullptr);
        return;
    }
    // SDL waits in whole milliseconds, so the last fraction is slept out.
    const auto end = std::chrono::steady_clock::now() + *longest;
    const auto whole = std::chrono::floor<std::chrono::milliseconds>(*longest).count();
    if (whole <= 0 || SDL_WaitEventTimeout(nullptr, static_cast<int>(whole)) == 0) {
        std::this_thread::sleep_until(end);
    }
}

std::string Display::clipboard() const {
    const std::unique_ptr<char, decltype(&SDL_free)> text{SDL_GetClipboardText(), SDL_free};
    return text ? text.get() : "";
}

void Display::set_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string Display::page_address() const {
    return "";
}

// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace parlor::app
