#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <SDL_events.h>

#include "engine/core/cell.hpp"
#include "render/canvas/canvas.hpp"
#include "render/sound/sound.hpp"
#include "render/style/animation.hpp"

namespace parlor::app {

/// Where the person sees, hears and works the program: a window on a desktop, or a browser's page.
/// Events give their places in points, and a dense screen has more than one pixel to a point.
class Display {
public:
    struct Size {
        Extent pixels;
        float pixels_a_point = 1;
    };

    /// Throws if there is no display.
    Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// Shows a window of this size. A page keeps the size that it has.
    void open(Extent size);
    /// The same for the size that was `saved`, or else the usual one, as far as there is room.
    void open_to_fit(Extent saved);
    /// The size to save, if the person has chosen another.
    [[nodiscard]] std::optional<Extent> chosen_size() const;
    /// Call this after opening, and whenever an event says that the size has changed.
    [[nodiscard]] Size measure();
    void toggle_full_screen();

    /// Has `draw` paint every pixel, and shows the result.
    void present(render::Fonts& fonts, const std::function<void(render::Canvas)>& draw);
    /// At a volume from 0 to 1.
    void play(render::Sound sound, float volume);

    /// Returns when there is an event, or else after `longest`.
    void wait(std::optional<render::Seconds> longest);
    /// Ends a wait, from any thread.
    void wake();
    /// Gives the next event to `handle`. It is false if there was none.
    bool poll(const std::function<void(const SDL_Event&)>& handle);
    /// Call this before a wait, with the place in points of the focused text field, if any.
    void follow_field(const std::optional<render::Rect>& field);

    [[nodiscard]] std::string clipboard() const;
    void set_clipboard(const std::string& text);

    /// The address of the page. It is empty on a desktop.
    [[nodiscard]] std::string page_address() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace parlor::app
