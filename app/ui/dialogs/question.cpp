#include "app/ui/dialogs/question.hpp"

namespace parlor::app::ui {

Question::Question(Desk& desk, std::string title, std::string text, Answer usual, Answer other,
                   Placement placement)
    : desk_{desk},
      title_{std::move(title)},
      text_{std::move(text)},
      usual_{std::move(usual)},
      other_{std::move(other)},
      placement_{placement} {}

void Question::give(const Answer& answer) {
    desk_.close_overlay();
    if (answer.then) {
        answer.then();
    }
}

void Question::draw(Ui& ui) {
    const float width =
        placement_ == Placement::Centre
            ? ui.px(384)
            : std::clamp(std::round(ui.canvas().bounds().width * 0.28F), ui.px(208), ui.px(360));
    const float text_height = ui.canvas().paragraph_height(text_, width, ui.body());
    Rect rect =
        draw_dialog(ui, title_, width, text_height + ui.px(72), desk_.overlay_closer(), placement_);
    const Rect row = rect.cut_bottom(ui.px(48));
    ui.canvas().paragraph(text_, rect, ui.body());
    ui.set_default(usual_.label);
    draw_button(ui, row.column(0, 2, ui.px(8)),
                {.label = other_.label,
                 .action = [this] { give(other_); },
                 .tooltip = other_.label + (other_.then ? "" : " (Esc)")});
    draw_button(ui, row.column(1, 2, ui.px(8)),
                {usual_.label, [this] { give(usual_); }, Icon::None, Button::Style::Primary,
                 usual_.label + " (Enter)"});
}

}  // namespace parlor::app::ui
