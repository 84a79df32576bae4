#pragma once

#include <functional>
#include <string>

#include "app/ui/screens/common/navigator.hpp"
#include "app/ui/screens/common/screen.hpp"

// What the screens that stand in for the game in play have in common.

namespace parlor::app::ui {

/// Whether the panel has room for the comfortable sizes. Ask before any of it is used up.
[[nodiscard]] bool is_roomy_panel(const Ui& ui, const Rect& rect);

/// Takes the room for a way back from the left of `row`.
void draw_back_button(Ui& ui, Rect& row, const std::string& tooltip, std::function<void()> go_back,
                      Button::Style style = Button::Style::Normal);
/// The way back to the game in play.
void draw_back_button(Ui& ui, Rect& row, Navigator& navigator);
/// That button, and the screen's name.
void draw_screen_heading(Ui& ui, Rect row, const std::string& title, Navigator& navigator);
[[nodiscard]] Action back_to_game_action(Navigator& navigator);

/// What a screen has to tell the person at this moment.
struct Notice {
    enum class Tone : std::uint8_t { Plain, Good, Bad };

    std::string heading;
    std::string text{};
    Tone tone = Tone::Plain;
};

/// The height that holds all of its text in this type. `draw_notice` takes the small type where the
/// usual one would not fit.
[[nodiscard]] float notice_height(const Ui& ui, const Notice& notice, float width,
                                  const TextStyle& style);
void draw_notice(const Ui& ui, const Rect& rect, const Notice& notice);

}  // namespace parlor::app::ui
