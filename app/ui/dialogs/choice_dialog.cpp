#include "app/ui/dialogs/choice_dialog.hpp"

#include <algorithm>

#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

ChoiceDialog::ChoiceDialog(Choices choices, std::function<void(const std::string&)> choose)
    : choices_{std::move(choices)}, choose_{std::move(choose)} {}

void ChoiceDialog::draw(Ui& ui) {
    const float wanted_height = 120 + 40 * static_cast<float>(choices_.rows.size());
    Rect rect = draw_dialog(ui, choices_.title, ui.px(480), ui.px(std::min(wanted_height, 480.F)),
                            closer());
    const float height = ui.canvas().paragraph_height(choices_.help, rect.width, ui.body());
    ui.canvas().paragraph(choices_.help, rect.cut_top(height + ui.px(12)), ui.body());

    const auto draw_row = [&](std::size_t index, Rect row) {
        const Choices::Row& choice = choices_.rows.at(index);
        const Rect tick = row.cut_left(ui.px(28));
        if (std::ranges::count(choices_.current, choice.value) > 0) {
            draw_icon(ui.canvas(), Icon::Check, tick.centre(), ui.px(20), ui.theme().accent);
        }
        ui.canvas().text(choice.detail, row.cut_right(choice.detail.empty() ? 0 : ui.px(112)),
                         ui.small().aligned(Align::Right));
        ui.canvas().text(choice.label, row, ui.body());
    };
    const auto choose = [this](std::size_t index) {
        close();
        choose_(choices_.rows.at(index).value);
    };
    list_.draw(ui, choices_.id, rect, {choices_.rows.size(), ui.px(40), draw_row, choose, ""});
    ui.set_default(choices_.id);
}

}  // namespace parlor::app::ui
