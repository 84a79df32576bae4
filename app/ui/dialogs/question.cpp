#include "app/ui/dialogs/question.hpp"

#include "engine/core/translation.hpp"

namespace parlor::app::ui {

Question::Question(std::string title, std::string text, Answer default_answer, Answer other,
                   Placement placement)
    : title_{std::move(title)},
      text_{std::move(text)},
      default_{std::move(default_answer)},
      other_{std::move(other)},
      placement_{placement} {}

void Question::give(const Answer& answer) {
    close();
    if (answer.on_chosen) {
        answer.on_chosen();
    }
}

void Question::draw(Ui& ui) {
    const float width = dialog_width(
        ui,
        placement_ == Placement::Centre
            ? ui.px(384)
            : std::clamp(std::round(ui.canvas().bounds().width * 0.28F), ui.px(240), ui.px(360)));
    const float text_height = ui.canvas().paragraph_height(text_, width, ui.body());
    Rect rect = draw_dialog(ui, title_, width, text_height + ui.px(72), closer(), placement_);
    const Rect row = rect.cut_bottom(ui.px(48));
    ui.canvas().paragraph(text_, rect, ui.body());
    draw_button(ui, row.column(0, 2, ui.px(8)),
                {.id = other_.id,
                 .label = other_.label,
                 .action = [this] { give(other_); },
                 .tooltip = other_.on_chosen ? other_.label
                                             : tr("{action} (Esc)", {{"action", other_.label}})});
    draw_default_button(ui, row.column(1, 2, ui.px(8)), default_.id, default_.label,
                        [this] { give(default_); });
}

}  // namespace parlor::app::ui
