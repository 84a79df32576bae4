#pragma once

#include <optional>
#include <string>

#include <SDL_events.h>

#include "render/style/animation.hpp"

// The page's events, in SDL's form. app/web/site/input.js sends them from the page's own thread.
namespace parlor::app {

struct PageEvent {
    SDL_Event event{};
    /// What was dropped: a text, or the path of a file.
    std::string dropped{};
};

void post_page_event(PageEvent event);
/// Returns when there is an event, or else after `longest`.
void wait_for_page_event(std::optional<render::Seconds> longest);
[[nodiscard]] std::optional<PageEvent> take_page_event();

}  // namespace parlor::app
