#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "render/animation.hpp"
#include "render/canvas/canvas.hpp"
#include "render/theme.hpp"

namespace parlor {

class TextField;

/// A part of the window that responds. Any of its handlers may be empty.
struct Control {
    /// Unique in its layer, and the same from frame to frame.
    std::string id;
    Rect rect;
    /// A click, or Enter while it has the focus.
    std::function<void()> activate{};
    std::string tooltip{};
    /// The left and right keys while it has the focus: -1 or 1.
    std::function<void(int)> adjust{};
    /// The pointer, from a press here until the release.
    std::function<void(Point)> drag{};
    /// The wheel: 1 for up and -1 for down.
    std::function<void(int)> scroll{};
    bool takes_focus = true;
    /// Takes what is typed while it has the focus.
    TextField* field = nullptr;
    /// Scrolls it into sight. Set by the Ui.
    std::function<void()> reveal{};
};

struct ControlState {
    bool is_hovered = false;
    bool is_pressed = false;
    bool is_focused = false;
};

/// The controls on the screen. A widget is a function that draws itself and leaves a Control here,
/// and input goes to the controls of the last frame. So there is no tree of widgets to keep in step
/// with the game, and what can be clicked is always what was drawn.
class Ui {
public:
    /// Forgets the last frame's controls. `scale` is the size in pixels of one unit of layout.
    void begin_frame(Canvas canvas, const Theme& theme, float scale);
    /// The controls so far are covered by something modal.
    void begin_layer() {
        controls_.clear();
        default_.clear();
    }

    [[nodiscard]] Canvas canvas() const { return canvas_.value(); }
    [[nodiscard]] const Theme& theme() const { return *theme_; }
    /// Units of layout, as whole pixels. Spacing goes in steps of 8.
    [[nodiscard]] float px(float units) const { return std::round(units * scale_); }

    /// The three sizes of text.
    [[nodiscard]] TextStyle small() const { return {px(13), theme_->quiet_text}; }
    [[nodiscard]] TextStyle body() const { return {px(16), theme_->text}; }
    [[nodiscard]] TextStyle large() const { return {px(28), theme_->text, Weight::Bold}; }

    ControlState add(Control control);
    /// Draws and adds controls only within `area`, whose contents `scroll_by` can move up.
    void within(const Rect& area, const std::function<void(float)>& scroll_by,
                const std::function<void()>& draw);

    /// Returns whether anything looks different.
    bool move_pointer(Point at, Seconds now);
    /// These return whether a control took the input.
    bool press(Point at);
    bool release(Point at);
    bool scroll(int step);
    bool activate_focused();
    bool adjust_focused(int step);

    /// To the next control, or with -1 the previous one.
    void move_focus(int step);
    /// An empty id takes the focus away.
    void set_focus(std::string id) { focused_ = std::move(id); }
    /// For a dialog that is there to be typed in. Call it before the control is added.
    void offer_focus(const std::string& id);
    /// The control that Enter activates, in this frame, if the focused one has no use for it.
    void set_default(std::string id) { default_ = std::move(id); }
    [[nodiscard]] const std::string& focus() const { return focused_; }

    /// Null unless a text field has the focus.
    [[nodiscard]] TextField* focused_field() const;

    [[nodiscard]] const Control* find(std::string_view id) const;
    /// The control whose tooltip is wanted, if any, and when that is due.
    [[nodiscard]] const Control* tooltip_owner() const;
    [[nodiscard]] Seconds tooltip_time() const { return hovered_since_ + Seconds{0.45}; }

private:
    [[nodiscard]] const Control* control_at(Point at) const;

    std::optional<Canvas> canvas_;
    const Theme* theme_ = &themes().front();
    float scale_ = 1;
    Rect area_;
    std::function<void(float)> scroll_area_;
    std::vector<Control> controls_;

    Point pointer_{-1, -1};
    std::string hovered_;
    Seconds hovered_since_{0};
    bool wants_tooltip_ = false;
    std::string pressed_;
    std::string focused_;
    std::string default_;
};

}  // namespace parlor
