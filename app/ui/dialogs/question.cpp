#include "app/ui/dialogs/question.hpp"

#include "engine/core/translation.hpp"

namespace parlor::app::ui {

Question::Question(std::string title, std::string text, Answer default_answer, Answer other,
                   Placement placement)
    : Question{std::move(title), std::move(text),
               std::vector{std::move(default_answer), std::move(other)}, placement} {}

Question::Question(std::string title, std::string text, std::vector<Answer> answers,
                   Placement placement)
    : title_{std::move(title)},
      text_{std::move(text)},
      answers_{std::move(answers)},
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
    const std::size_t count = answers_.size();
    for (std::size_t column = 0; column + 1 < count; ++column) {
        const Answer& other = answers_[count - 1 - column];
        draw_button(ui, row.column(column, count, ui.px(8)),
                    {.id = other.id,
                     .label = other.label,
                     .action = [this, &other] { give(other); },
                     .tooltip = other.on_chosen ? other.label
                                                : tr("{action} (Esc)", {{"action", other.label}})});
    }
    draw_default_button(ui, row.column(count - 1, count, ui.px(8)), answers_.front().id,
                        answers_.front().label, [this] { give(answers_.front()); });
}

}  // namespace parlor::app::ui
