#include "app/window/dialogs/question.hpp"

#include "render/widgets/surfaces.hpp"

namespace parlor {

Question::Question(Desk& desk, std::string title, std::string text, Answer yes, Answer no)
    : desk_{desk},
      title_{std::move(title)},
      text_{std::move(text)},
      yes_{std::move(yes)},
      no_{std::move(no)} {}

void Question::give(const Answer& answer) {
    desk_.close_overlay();
    if (answer.then) {
        answer.then();
    }
}

bool Question::press(const Key& key) {
    if (key.code == SDLK_ESCAPE) {
        give(no_);
    }
    return key.code == SDLK_ESCAPE;
}

void Question::draw(Ui& ui) {
    const float width = ui.px(384);
    const float text_height = ui.canvas().paragraph_height(text_, width, ui.body());
    Rect rect = draw_dialog(ui, title_, width, text_height + ui.px(72), [this] { give(no_); });
    const Rect row = rect.cut_bottom(ui.px(48));
    ui.canvas().paragraph(text_, rect, ui.body());
    ui.set_default(yes_.label);
    draw_button(
        ui, row.column(0, 2, ui.px(8)),
        {.label = no_.label, .action = [this] { give(no_); }, .tooltip = no_.label + " (Esc)"});
    draw_button(ui, row.column(1, 2, ui.px(8)),
                {yes_.label, [this] { give(yes_); }, Icon::None, Button::Style::Primary,
                 yes_.label + " (Enter)"});
}

}  // namespace parlor
