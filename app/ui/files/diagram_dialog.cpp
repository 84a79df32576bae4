#include "app/ui/files/diagram_dialog.hpp"

#include "app/export/file_formats.hpp"
#include "app/ui/dialogs/form.hpp"
#include "app/ui/services/action.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {
namespace {

/// A choice between two answers, of which the second sets `flag`.
FormRow either_row(std::string label, std::string id, bool& flag,
                   std::vector<std::string> choices) {
    return segments_row(std::move(label),
                        {.id = std::move(id),
                         .value = flag ? 1 : 0,
                         .set = [&flag](int choice) { flag = choice == 1; }},
                        std::move(choices));
}

}  // namespace

DiagramDialog::DiagramDialog(bool is_flipped, Save save)
    : style_{.is_flipped = is_flipped}, save_{std::move(save)} {}

void DiagramDialog::finish() {
    style_.caption = trimmed(caption_.text());
    close();
    save_(style_, std::string{is_svg_ ? drawing_ending : picture_ending});
}

void DiagramDialog::draw(Ui& ui) {
    ui.offer_focus("caption");
    const Form form{{tr("Caption"),
                     [this](Ui& shown, const Rect& rect) {
                         caption_.draw(shown, rect, "caption", tr("None"));
                     }},
                    either_row(tr("Format"), "diagram_format", is_svg_, {tr("PNG"), tr("SVG")}),
                    either_row(tr("Colours"), "diagram_colors", style_.is_monochrome,
                               {tr("Colour"), tr("Black and white")}),
                    either_row(tr("Board"), "diagram_side", style_.is_flipped,
                               {tr("Usual way up"), tr("Turned round")})};
    const float width = dialog_width(ui, ui.px(480));
    Rect rect = draw_dialog(ui, tr("Export a diagram"), ui.px(480),
                            form_height(ui, form, width) + ui.px(56), closer());
    const Rect button = rect.cut_bottom(ui.px(56)).cut_bottom(ui.px(48));
    draw_form(ui, scroller_, "diagram_form", rect, form);
    draw_default_button(ui, button, "save_diagram", tr("Save"), [this] { finish(); });
}

}  // namespace parlor::app::ui
