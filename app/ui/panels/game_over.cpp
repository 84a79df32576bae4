#include "app/ui/panels/game_over.hpp"

#include "render/widgets/surfaces.hpp"

namespace parlor::app::ui {

std::string verdict_text(const State& state, const Outcome& outcome) {
    return outcome.winner ? state.seat_title(*outcome.winner) + " wins!" : "It's a draw.";
}

void draw_game_over(Ui& ui, const Rect& area, const BoardPresenter& board, const Outcome& outcome,
                    const std::vector<Button>& buttons, const std::function<void()>& put_away) {
    const Canvas canvas = ui.canvas();
    const Theme& theme = ui.theme();
    const State& state = board.match().state();

    // The words are in the winner's colour, so the card is light or dark as that colour needs.
    const Color colour = outcome.winner ? board.color_of(*outcome.winner) : theme.text;
    const Color other_paper = Color::hex(ink_on(theme.panel) == pure_white ? "#F6EFDF" : "#292D34");
    const Color paper =
        contrast(other_paper, colour) > contrast(theme.panel, colour) ? other_paper : theme.panel;
    const TextStyle loud = ui.large().in(legible_on(paper, colour)).aligned(Align::Centre);
    const TextStyle calm =
        ui.body().in(legible_on(paper, mix(paper, loud.color, 0.7F))).aligned(Align::Centre);

    const float padding = ui.px(24);
    const float room = std::min(std::max(area.width, ui.px(360)), canvas.bounds().width);
    const float width = std::min(ui.px(400), room - 2 * padding - ui.px(16));
    const std::string verdict = verdict_text(state, outcome);
    std::string headline = "Game Over! " + verdict;
    if (canvas.fonts().width(headline, loud) > width) {
        headline = "Game Over!\n" + verdict;
    }
    const float headline_height = canvas.paragraph_height(headline, width, loud);
    const float reason_height = canvas.paragraph_height(reason_text(outcome), width, calm);
    Rect inner =
        Rect::around(area.centre(), width, headline_height + reason_height + padding + ui.px(48))
            .snapped();

    inner.x = std::max(inner.x, padding + ui.px(8));

    draw_card(ui, inner.inset(-padding), paper);
    ui.add({.id = "Put away", .rect = canvas.bounds(), .activate = put_away, .takes_focus = false});
    canvas.paragraph(headline, inner.cut_top(headline_height), loud);
    canvas.paragraph(reason_text(outcome), inner.cut_top(reason_height), calm);
    const Rect row = inner.cut_bottom(ui.px(48));
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        draw_button(ui, row.column(i, buttons.size(), ui.px(8)), buttons[i]);
    }
}

}  // namespace parlor::app::ui
