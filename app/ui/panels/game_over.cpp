#include "app/ui/panels/game_over.hpp"

#include "engine/core/translation.hpp"
#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

std::string verdict_text(const State& state, const Outcome& outcome) {
    return outcome.winner ? tr("{side} wins!", {{"side", state.seat_label(*outcome.winner)}})
                          : tr("It's a draw.");
}

void draw_game_over(Ui& ui, const Rect& area, const BoardPresenter& board, const Outcome& outcome,
                    const std::vector<Button>& buttons, const std::function<void()>& hide) {
    const Canvas canvas = ui.canvas();
    const Theme& theme = ui.theme();
    const State& state = board.match().state();

    // The words are in the winner's colour, so the card is light or dark as that colour needs.
    const Color color = outcome.winner ? board.color_of(*outcome.winner) : theme.text;
    const Color other_background =
        Color::hex(ink_on(theme.panel) == pure_white ? "#F6EFDF" : "#292D34");
    const Color background = contrast(other_background, color) > contrast(theme.panel, color)
                                 ? other_background
                                 : theme.panel;
    const TextStyle headline_style =
        ui.large().in(legible_on(background, color)).aligned(Align::Centre);
    const TextStyle reason_style =
        ui.body()
            .in(legible_on(background, mix(background, headline_style.color, 0.7F)))
            .aligned(Align::Centre);

    const float padding = ui.px(24);
    const float room = std::min(std::max(area.width, ui.px(360)), canvas.bounds().width);
    const float width = std::min(ui.px(400), room - 2 * padding - ui.px(16));
    const std::string verdict = verdict_text(state, outcome);
    std::string headline = tr("Game Over!") + ' ' + verdict;
    if (canvas.fonts().width(headline, headline_style) > width) {
        headline = tr("Game Over!") + '\n' + verdict;
    }
    const float headline_height = canvas.paragraph_height(headline, width, headline_style);
    const float reason_height = canvas.paragraph_height(reason_text(outcome), width, reason_style);
    Rect inner =
        Rect::around(area.centre(), width, headline_height + reason_height + padding + ui.px(48))
            .snapped();

    inner.x = std::max(inner.x, padding + ui.px(8));

    draw_card(ui, inner.inset(-padding), background);
    ui.add({.id = "hide_result", .rect = canvas.bounds(), .activate = hide, .takes_focus = false});
    canvas.paragraph(headline, inner.cut_top(headline_height), headline_style);
    canvas.paragraph(reason_text(outcome), inner.cut_top(reason_height), reason_style);
    const Rect row = inner.cut_bottom(ui.px(48));
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        draw_button(ui, row.column(i, buttons.size(), ui.px(8)), buttons[i]);
    }
}

}  // namespace parlor::app::ui
