#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "app/ui/shell/keyboard_router.hpp"
#include "app/ui/shell/pointer_router.hpp"

namespace parlor::app::ui {

/// Puts the window's parts together, and lays them out. It is given events, the time and a canvas,
/// so a test can drive it with no display and a clock of its own.
class Shell {
public:
    Shell(Catalog games, const Launch& launch, Platform platform);
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    /// What was being typed in a dialog is kept.
    ~Shell() { services_.overlays.close(); }

    /// Events give positions in points, and a dense screen has more than one pixel to a point.
    void resize(Extent pixels, float pixels_a_point);
    void handle(const SDL_Event& event, Seconds now);
    void update(Seconds now);
    void draw(Canvas canvas);

    void quit() { has_quit_ = true; }
    [[nodiscard]] bool has_quit() const { return has_quit_; }
    /// How many actions have failed for a reason other than bad input.
    [[nodiscard]] int internal_errors() const { return internal_errors_; }

    [[nodiscard]] Services& services() { return services_; }
    [[nodiscard]] ScreenStack& screens() { return screens_; }
    [[nodiscard]] ActionList& actions() { return actions_; }
    [[nodiscard]] Fonts& fonts() { return fonts_; }
    [[nodiscard]] const Ui& ui() const { return ui_; }
    [[nodiscard]] Extent size() const { return pixels_; }
    [[nodiscard]] Layout layout() const;
    /// In points. Empty unless a text field has the focus.
    [[nodiscard]] std::optional<Rect> focused_field_place() const;

private:
    /// Whatever goes wrong in one action is shown, and the window goes on.
    void report_errors_of(const std::function<void()>& action);
    void route(const SDL_Event& event);
    void paint(Canvas canvas);
    void take_screenshot();

    bool is_board_only_;
    bool is_debug_;
    bool has_quit_ = false;
    int internal_errors_ = 0;
    Extent pixels_;
    float pixels_a_point_ = 1;
    std::uint64_t changes_painted_ = 0;

    Fonts fonts_;
    Services services_;
    Ui ui_;
    ScreenStack screens_;
    FileActions files_;
    TableBuilder tables_{services_.clock, services_.toasts};
    ActionList actions_;
    SidePanel side_panel_{services_.overlays};
    PointerRouter pointer_{ui_, services_.clock, services_.overlays, screens_};
    KeyboardRouter keyboard_{services_, ui_, screens_, side_panel_, actions_};
};

}  // namespace parlor::app::ui
