#include "app/platform/display/browser/events.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>

#include <emscripten.h>

namespace parlor::app {
namespace {

std::mutex events_mutex;
std::condition_variable event_came;
std::deque<PageEvent> page_events;

}  // namespace

void post_page_event(PageEvent event) {
    const std::scoped_lock lock{events_mutex};
    page_events.push_back(std::move(event));
    event_came.notify_one();
}

void wait_for_page_event(std::optional<render::Seconds> longest) {
    std::unique_lock lock{events_mutex};
    event_came.wait_for(lock, longest.value_or(std::chrono::hours{1}),
                        [] { return !page_events.empty(); });
}

std::optional<PageEvent> take_page_event() {
    const std::scoped_lock lock{events_mutex};
    if (page_events.empty()) {
        return std::nullopt;
    }
    PageEvent event = std::move(page_events.front());
    page_events.pop_front();
    return event;
}

extern "C" {

EMSCRIPTEN_KEEPALIVE void on_resize() {
    SDL_Event event{SDL_WINDOWEVENT};
    event.window.event = SDL_WINDOWEVENT_SIZE_CHANGED;
    post_page_event({event});
}

EMSCRIPTEN_KEEPALIVE void on_motion(int x, int y) {
    SDL_Event event{SDL_MOUSEMOTION};
    event.motion.x = x;
    event.motion.y = y;
    post_page_event({event});
}

/// The buttons are counted from 0, on the left.
EMSCRIPTEN_KEEPALIVE void on_button(int x, int y, int button, bool is_press, bool is_touch) {
    SDL_Event event{is_press ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP};
    event.button.which = is_touch ? SDL_TOUCH_MOUSEID : 0;
    event.button.button = static_cast<Uint8>(SDL_BUTTON_LEFT + button);
    event.button.x = x;
    event.button.y = y;
    post_page_event({event});
}

EMSCRIPTEN_KEEPALIVE void on_wheel(int steps_up) {
    SDL_Event event{SDL_MOUSEWHEEL};
    event.wheel.y = steps_up;
    post_page_event({event});
}

/// `name` is SDL's name for what the key means, and `place` for where it is on the keyboard.
EMSCRIPTEN_KEEPALIVE void on_key(const char* name, const char* place, bool has_control,
                                 bool has_shift, bool has_alt, bool is_repeat) {
    SDL_Event event{SDL_KEYDOWN};
    event.key.keysym.sym = SDL_GetKeyFromName(name);
    event.key.keysym.scancode = SDL_GetScancodeFromName(place);
    event.key.keysym.mod = static_cast<Uint16>(
        (has_control ? KMOD_LCTRL : 0) | (has_shift ? KMOD_LSHIFT : 0) | (has_alt ? KMOD_LALT : 0));
    event.key.repeat = is_repeat ? 1 : 0;
    post_page_event({event});
}

/// A character that was typed into a field comes with no key, as one from an input method does.
EMSCRIPTEN_KEEPALIVE void on_character(const char* character, bool is_from_field) {
    if (is_from_field) {
        post_page_event({{SDL_TEXTEDITING}});
    }
    SDL_Event event{SDL_TEXTINPUT};
    SDL_utf8strlcpy(event.text.text, character, sizeof event.text.text);
    post_page_event({event});
}

EMSCRIPTEN_KEEPALIVE void on_drop(const char* dropped, bool is_file) {
    post_page_event({{is_file ? SDL_DROPFILE : SDL_DROPTEXT}, dropped});
    post_page_event({{SDL_DROPCOMPLETE}});
}
}

}  // namespace parlor::app
