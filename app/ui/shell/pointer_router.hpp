#pragma once

#include "app/ui/shell/screen_stack.hpp"

namespace parlor::app::ui {

/// Sends the mouse and touches to the controls, or else to the board. Points are in pixels.
class PointerRouter {
public:
    PointerRouter(Ui& ui, FrameClock& clock, const OverlayHost& overlays,
                  const ScreenStack& screens)
        : ui_{ui}, clock_{clock}, overlays_{overlays}, screens_{screens} {}

    void on_button(const SDL_MouseButtonEvent& button, Point at);
    void on_motion(Point at);
    void on_wheel(int step);

private:
    Ui& ui_;
    FrameClock& clock_;
    const OverlayHost& overlays_;
    const ScreenStack& screens_;
};

}  // namespace parlor::app::ui
