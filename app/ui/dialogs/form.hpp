#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/ui/services/render_names.hpp"
#include "render/widgets/controls.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// One question of a dialog. Its label stands beside its control, or above it in a narrow window.
struct FormRow {
    /// Without one, the control takes the whole width.
    std::string label;
    std::function<void(Ui&, const Rect&)> draw;
    /// A line under the control, on what is chosen.
    std::string note{};
    /// In pixels, for a control of the given width. It is empty for the usual height.
    std::function<float(const Ui&, float)> height{};
};

using Form = std::vector<FormRow>;

[[nodiscard]] float form_height(const Ui& ui, const Form& form, float width);
/// It scrolls if `rect` is too short for it.
void draw_form(Ui& ui, Scroller& scroller, const std::string& id, const Rect& rect,
               const Form& form);

[[nodiscard]] FormRow stepper_row(std::string label, Picker picker, std::string shown,
                                  std::string note = "");
/// The picker runs from 0 to the last of the choices, whatever its own range says.
[[nodiscard]] FormRow segments_row(std::string label, Picker picker,
                                   std::vector<std::string> choices, std::string note = "");
/// Buttons side by side.
[[nodiscard]] FormRow buttons_row(std::vector<Button> buttons);

}  // namespace parlor::app::ui
