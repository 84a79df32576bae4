#include "app/ui/shell/pointer_router.hpp"

#include <algorithm>

namespace parlor::app::ui {

void PointerRouter::on_button(const SDL_MouseButtonEvent& button, Point at) {
    const bool is_press = button.type == SDL_MOUSEBUTTONDOWN;
    on_motion(at);
    if (button.button == SDL_BUTTON_LEFT) {
        // On the release, so that nothing moves from under the finger.
        if (!is_press) {
            ui_.set_touched(button.which == SDL_TOUCH_MOUSEID);
        }
        if (!(is_press ? ui_.press(at) : ui_.release(at))) {
            screens_.top().board().accept(
                {is_press ? Input::Kind::Press : Input::Kind::Release, at});
        }
        clock_.redraw();
    } else if (button.button == SDL_BUTTON_RIGHT && is_press && !overlays_.is_open()) {
        if (!ui_.open_menu(at)) {
            screens_.top().board().accept({Input::Kind::Cycle, at});
        }
    }
}

void PointerRouter::on_motion(Point at) {
    if (ui_.move_pointer(at, clock_.now())) {
        clock_.redraw();
    }
    screens_.top().board().accept({Input::Kind::Motion, overlays_.is_open() ? Point{-1, -1} : at});
}

void PointerRouter::on_wheel(int step) {
    step = std::clamp(step, -1, 1);
    if (step != 0 && ui_.scroll(step)) {
        clock_.redraw();
    } else if (step != 0 && !overlays_.is_open() && !screens_.top().step(-step)) {
        screens_.top().board().accept({.kind = Input::Kind::Adjust, .step = {0, step}});
    }
}

}  // namespace parlor::app::ui
