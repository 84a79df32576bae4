#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "render/canvas/canvas.hpp"
#include "render/style/animation.hpp"
#include "render/style/theme.hpp"

namespace parlor::render {

class TextField;

/// A part of the window that responds. Any of its handlers may be empty.
struct Control {
    /// Unique in its layer, and the same from frame to frame and in every language. A part of a
    /// control has that control's id, a dot and a suffix: "level.more".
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
    /// A finger or the pointer has pulled it, or anything on it, up by so many pixels.
    std::function<void(float)> pan{};
    /// Scrolls it into sight. Set by the Ui.
    std::function<void()> reveal{};
    /// The other button.
    std::function<void()> open_menu{};
};

/// The id of one of several numbered controls: "games.3".
[[nodiscard]] inline std::string part_id(const std::string& id, std::size_t index) {
    return id + '.' + std::to_string(index);
}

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
    /// In units of layout.
    static constexpr float finger_size = 40;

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
    /// The height of something to press: `units` for a mouse, and more if a finger needs it.
    [[nodiscard]] float target(float units) const {
        return px(is_touched_ ? std::max(units, finger_size) : units);
    }

    /// The three sizes of text.
    [[nodiscard]] TextStyle small() const { return {px(13), theme_->quiet_text}; }
    [[nodiscard]] TextStyle body() const { return {px(16), theme_->text}; }
    [[nodiscard]] TextStyle large() const { return {px(28), theme_->text, Weight::Bold}; }

    ControlState add(Control control);
    /// Draws and adds controls only within `area`, whose contents `scroll_by` can move up.
    void within(const Rect& area, const std::function<void(float)>& scroll_by,
                const std::function<void()>& draw);

    /// Whether the last press came from a finger.
    void set_touched(bool is_touched) { is_touched_ = is_touched; }
    /// A key has been pressed. That holds until the next press of the pointer.
    void note_key() { uses_keys_ = true; }
    [[nodiscard]] bool uses_keys() const { return uses_keys_; }

    [[nodiscard]] Point pointer() const { return pointer_; }
    /// Returns whether anything looks different.
    bool move_pointer(Point at, Seconds now);
    /// These return whether a control took the input.
    bool press(Point at);
    bool release(Point at);
    bool scroll(int step);
    bool open_menu(Point at);
    bool activate_focused();
    [[nodiscard]] bool adjust_focused(int step) const;

    /// To the next control, or with -1 the previous one.
    void move_focus(int step);
    /// An empty id takes the focus away.
    void set_focus(std::string id) { focused_ = std::move(id); }
    /// For a dialog that is there to be typed in. Call it before the control is added.
    void offer_focus(const std::string& id);
    /// The control that Enter activates, in this frame, if the focused one has no use for it.
    void set_default(std::string id) { default_ = std::move(id); }
    /// Null if no control on the screen has the focus.
    [[nodiscard]] const Control* focused() const { return find(focused_); }

    /// Null unless a text field has the focus.
    [[nodiscard]] TextField* focused_field() const;

    [[nodiscard]] const std::vector<Control>& controls() const { return controls_; }
    [[nodiscard]] const Control* find(std::string_view id) const;
    /// The control whose tooltip is wanted, if any, and when that is due.
    [[nodiscard]] const Control* tooltip_owner() const;
    [[nodiscard]] Seconds tooltip_time() const { return hovered_since_ + Seconds{0.45}; }

private:
    /// The topmost control there; or the topmost that has a certain handler.
    [[nodiscard]] const Control* control_at(Point at) const;
    template <typename Handler>
    [[nodiscard]] const Control* control_at(Point at, Handler Control::* handler) const;
    bool pan_to(Point at);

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
    /// What would be panned if the press became a pull, and how far down that has been followed.
    std::string panned_;
    float panned_to_ = 0;
    bool is_touched_ = false;
    bool uses_keys_ = false;
    std::string focused_;
    std::string default_;
};

}  // namespace parlor::render
