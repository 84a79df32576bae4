#pragma once

#include <functional>
#include <string>
#include <vector>

#include "render/widgets/icons.hpp"
#include "render/widgets/ui.hpp"

// The small widgets. Each draws itself in a rectangle and adds its controls to the Ui.
namespace parlor::render {

struct Button {
    enum class Style : std::uint8_t { Normal, Primary, Quiet };

    std::string id;
    std::string label;
    /// Empty for a disabled button.
    std::function<void()> action{};
    /// A button with an icon shows only that.
    Icon icon = Icon::None;
    Style style = Style::Normal;
    std::string tooltip{};
};

void draw_button(Ui& ui, const Rect& rect, const Button& button);
/// Side by side, all of one width.
void draw_buttons(Ui& ui, const Rect& row, const std::vector<Button>& buttons);
/// Shows both the icon and, under it, the label.
void draw_tool_button(Ui& ui, const Rect& rect, const Button& button);

/// A few words in the middle of the height of `box`. If they do not fit in `style`, they take the
/// next smaller size of text, and at last two lines.
void draw_label(const Ui& ui, const std::string& words, const Rect& box, TextStyle style);

/// Adds a control and draws its background, for a widget that draws its own contents.
ControlState draw_control(Ui& ui, Control control, Color background);

void draw_focus_ring(const Ui& ui, const Rect& rect);

/// The plain background of a button or a panel, with an edge if the theme wants one.
void draw_background(const Ui& ui, const RoundedRect& shape, Color color);

/// The darker background of a list.
void draw_list_background(const Ui& ui, const Rect& rect);

void draw_toggle(Ui& ui, const Rect& rect, const std::string& id, const std::string& label,
                 bool is_on, const std::function<void()>& toggle);

/// One value out of a short run of them.
struct Picker {
    std::string id;
    int value = 0;
    int min = 0;
    int max = 0;
    std::function<void(int)> set;
};

/// All the choices side by side, or a stepper if they do not fit. `labels` run from `min` to `max`.
void draw_segments(Ui& ui, const Rect& rect, const Picker& picker,
                   const std::vector<std::string>& labels);
/// The current choice between two arrows.
void draw_stepper(Ui& ui, const Rect& rect, const Picker& picker, const std::string& label);
void draw_slider(Ui& ui, const Rect& rect, const Picker& picker);

struct Swatch {
    std::string name;
    Color color;
};

/// Samples of colour side by side, with a tick on the chosen one.
void draw_swatches(Ui& ui, const Rect& rect, const Picker& picker,
                   const std::vector<Swatch>& swatches);

}  // namespace parlor::render
