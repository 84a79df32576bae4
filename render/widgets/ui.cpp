#include "render/widgets/ui.hpp"

#include <utility>

namespace parlor::render {
namespace {

/// Calls a copy, because a handler may well lead to its own control being dropped.
template <typename... Args>
bool call_handler(const Control* control, std::function<void(Args...)> Control::* handler,
                  Args... args) {
    if (control == nullptr || !(control->*handler)) {
        return false;
    }
    std::function{control->*handler}(args...);
    return true;
}

}  // namespace

void Ui::begin_frame(Canvas canvas, const Theme& theme, float scale) {
    canvas_ = canvas;
    theme_ = &theme;
    scale_ = scale;
    area_ = canvas.bounds();
    begin_layer();
}

ControlState Ui::add(Control control) {
    const float overhang = std::min(0.F, control.rect.y - area_.y) +
                           std::max(0.F, control.rect.bottom() - area_.bottom());
    if (scroll_area_ && overhang != 0) {
        control.reveal = [scroll_by = scroll_area_, overhang] { scroll_by(overhang); };
    }
    control.rect = control.rect.overlap(area_);
    const ControlState state{
        .is_hovered = control.id == hovered_ && control.rect.contains(pointer_),
        .is_pressed = control.id == pressed_,
        .is_focused = control.id == focused_};
    controls_.push_back(std::move(control));
    return state;
}

void Ui::offer_focus(const std::string& id) {
    focused_ = focused_.empty() ? id : focused_;
}

TextField* Ui::focused_field() const {
    const Control* const control = focused();
    return control != nullptr ? control->field : nullptr;
}

void Ui::within(const Rect& area, const std::function<void(float)>& scroll_by,
                const std::function<void()>& draw) {
    auto scroll_outer = std::exchange(scroll_area_, scroll_by);
    const Canvas whole = canvas();
    const Rect outer = std::exchange(area_, area.overlap(area_));
    canvas_ = whole.clipped(area);
    draw();
    canvas_ = whole;
    area_ = outer;
    scroll_area_ = std::move(scroll_outer);
}

const Control* Ui::find(std::string_view id) const {
    const auto found = std::ranges::find(controls_, id, &Control::id);
    return found != controls_.end() ? &*found : nullptr;
}

const Control* Ui::control_at(Point at) const {
    const auto topmost = std::find_if(controls_.rbegin(), controls_.rend(),
                                      [at](const Control& each) { return each.rect.contains(at); });
    return topmost != controls_.rend() ? &*topmost : nullptr;
}

template <typename Handler>
const Control* Ui::control_at(Point at, Handler Control::* handler) const {
    const auto topmost =
        std::find_if(controls_.rbegin(), controls_.rend(),
                     [&](const Control& each) { return each.*handler && each.rect.contains(at); });
    return topmost != controls_.rend() ? &*topmost : nullptr;
}

const Control* Ui::tooltip_owner() const {
    // The keyboard has no other way to learn what an icon means.
    const Control* control = uses_keys_ ? focused() : nullptr;
    if (control == nullptr && wants_tooltip_) {
        control = find(hovered_);
    }
    return control != nullptr && !control->tooltip.empty() ? control : nullptr;
}

bool Ui::pan_to(Point at) {
    // A finger is never quite still during a tap.
    const float pulled = panned_to_ - at.y;
    if (panned_.empty() || (pressed_ != panned_ && std::abs(pulled) < px(12))) {
        return false;
    }
    pressed_ = panned_;
    panned_to_ = at.y;
    return call_handler(find(panned_), &Control::pan, pulled);
}

bool Ui::move_pointer(Point at, Seconds now) {
    pointer_ = at;
    if (call_handler(find(pressed_), &Control::drag, at) || pan_to(at)) {
        return true;
    }
    const Control* const control = control_at(at);
    const std::string id = control != nullptr ? control->id : "";
    if (id == hovered_) {
        return false;
    }
    hovered_ = id;
    hovered_since_ = now;
    wants_tooltip_ = true;
    return true;
}

bool Ui::press(Point at) {
    wants_tooltip_ = false;
    uses_keys_ = false;
    const Control* const pannable = control_at(at, &Control::pan);
    panned_ = pannable != nullptr ? pannable->id : "";
    panned_to_ = at.y;
    const Control* const control = control_at(at);
    pressed_ = control != nullptr ? control->id : "";
    focused_ = control != nullptr && control->field != nullptr ? control->id : "";
    call_handler(control, &Control::drag, at);
    return control != nullptr;
}

bool Ui::release(Point at) {
    panned_.clear();
    const std::string pressed = std::exchange(pressed_, "");
    if (const Control* const control = control_at(at);
        control != nullptr && control->id == pressed) {
        call_handler(control, &Control::activate);
    }
    return !pressed.empty();
}

bool Ui::scroll(int step) {
    return call_handler(control_at(pointer_, &Control::scroll), &Control::scroll, step);
}

bool Ui::open_menu(Point at) {
    wants_tooltip_ = false;
    return call_handler(control_at(at), &Control::open_menu);
}

bool Ui::activate_focused() {
    return call_handler(focused(), &Control::activate) ||
           call_handler(find(default_), &Control::activate);
}

bool Ui::adjust_focused(int step) const {
    return call_handler(focused(), &Control::adjust, step);
}

void Ui::move_focus(int step) {
    std::vector<std::string> stops;
    for (const Control& control : controls_) {
        if (control.takes_focus &&
            (control.activate || control.adjust || control.field != nullptr)) {
            stops.push_back(control.id);
        }
    }
    if (step < 0) {
        std::ranges::reverse(stops);
    }
    if (!stops.empty()) {
        const auto current = std::ranges::find(stops, focused_);
        focused_ = stops.end() - current > 1 ? *std::next(current) : stops.front();
        call_handler(focused(), &Control::reveal);
    }
}

}  // namespace parlor::render
