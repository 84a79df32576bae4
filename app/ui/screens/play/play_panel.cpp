#include "app/ui/screens/play/play_panel.hpp"

#include <fmt/format.h>

#include "app/ui/panels/draw_count.hpp"
#include "app/ui/panels/game_over.hpp"
#include "app/ui/panels/seat_cards.hpp"
#include "app/ui/panels/welcome.hpp"
#include "engine/core/translation.hpp"
#include "render/views/common/help.hpp"

namespace parlor::app::ui {

bool PlayPanel::is_rolling() const {
    return board_.is_animating() && board_.match().ply() > 0 &&
           board_.scene().previous_state().turn().by_chance;
}

std::string PlayPanel::activity(Seat seat) const {
    if (is_rolling()) {
        return board_.scene().previous_state().turn().seat == seat ? tr("Rolling…") : "";
    }
    if (const auto outcome = board_.match().outcome()) {
        if (!outcome->winner) {
            return tr("Draw");
        }
        return outcome->winner == seat ? tr("Winner") : "";
    }
    const Turn turn = board_.match().state().turn();
    if (turn.seat != seat) {
        return "";
    }
    if (is_looking_back()) {
        return tr("To move");
    }
    if (game_.phase() == GameController::Phase::PersonToAct) {
        return board_.view().prompt(board_.scene());
    }
    return turn.by_chance ? tr("Rolling…") : tr("Thinking…");
}

std::string PlayPanel::status() const {
    const State& state = board_.match().state();
    if (const auto outcome = board_.match().outcome()) {
        return verdict_text(state, *outcome);
    }
    const Seat seat = (is_rolling() ? board_.scene().previous_state() : state).turn().seat;
    if (const auto& clocks = session().record().clocks) {
        return fmt::format("{} {} · {}", state.seat_label(seat), clocks->face(seat),
                           clocks->face(opponent(seat)));
    }
    return tr("{side}: {activity}",
              {{"side", state.seat_label(seat)}, {"activity", activity(seat)}});
}

std::string PlayPanel::status_note() const {
    const auto warning = DrawWarning::of(board_.match());
    return warning ? warning->headline : "";
}

void PlayPanel::draw(Ui& ui, Rect rect) {
    const Record& record = session().record();
    std::vector<SeatCard> cards;
    for (std::size_t i = 0; i < record.seats.size(); ++i) {
        const Seat seat = seat_at(i);
        const bool is_alone = session().people() == 1 && session().is_person(seat);
        cards.push_back({seat, is_alone ? tr("You") : record.occupant_title(seat), activity(seat),
                         record.clocks ? record.clocks->face(seat) : ""});
    }
    draw_seat_cards(ui, rect, board_, cards);
    draw_offers(ui, rect);
    if (const auto warning = DrawWarning::of(board_.match())) {
        draw_count_to_draw(ui, rect, *warning);
    }

    const std::size_t moves = record.match.ply();
    if (moves == 0 && !record.match.outcome()) {
        if (summary_.empty()) {
            summary_ = record.entry->help_factory()(record.match.state().options()).summary;
        }
        if (draw_welcome(ui, rect, summary_, commands_.show_rules)) {
            return;
        }
    }
    move_list_.draw(ui, rect, board_, moves - (is_rolling() && !is_looking_back() ? 1 : 0),
                    commands_.look_at);
}

void PlayPanel::draw_offers(Ui& ui, Rect& rect) {
    const auto offer = [&](const Button& button) {
        draw_button(ui, rect.cut_bottom(ui.px(40)), button);
        rect.cut_bottom(ui.px(8));
    };
    if (is_looking_back()) {
        offer({.id = "play_on",
               .label = tr("Play on from here"),
               .action = [this] { game_.rewind_to(board_.match().ply()); },
               .tooltip = tr("Take back the moves after this one")});
        offer({"back_to_game", tr("Back to the game"),
               [this] { commands_.look_at(session().match().ply()); }, Icon::None,
               Button::Style::Primary, tr("Back to the game (End)")});
        return;
    }
    draw_view_switches(ui, rect, board_);
    if (game_.phase() == GameController::Phase::PersonToAct &&
        board_.entry().policy().is_routine(session().state())) {
        offer({"play_out", tr("Finish automatically"), [this] { game_.play_out(); }, Icon::None,
               Button::Style::Primary, tr("The computer plays the rest of your moves")});
    }
}

std::vector<std::string> PlayPanel::debug_lines() const {
    const State& state = board_.match().state();
    const std::string selection = board_.view().selection();
    std::vector<std::string> lines{
        board_.match().outcome()
            ? tr("Turn: game over")
            : tr("Turn: {side}", {{"side", state.seat_label(state.turn().seat)}}),
        selection.empty() ? tr("Selected: nothing")
                          : tr("Selected: {piece}", {{"piece", selection}})};
    if (const auto& decision = game_.last_decision()) {
        lines.push_back(
            tr("Score {score}, depth {depth}",
               {{"score", fmt::format("{:+}", decision->score)}, {"depth", decision->depth}}));
        lines.push_back(tr_plural("{time} ms, {count} node", "{time} ms, {count} nodes",
                                  decision->nodes, {{"time", decision->elapsed.count()}}));
    }
    return lines;
}

}  // namespace parlor::app::ui
