#include "app/ui/screens/play/play_panel.hpp"

#include <fmt/format.h>

#include "app/session/levels.hpp"
#include "app/ui/panels/draw_count.hpp"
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
    if (is_looking_back() || is_catching_up_ || session().awaits_remote()) {
        return tr("To move");
    }
    if (game_.phase() == GameController::Phase::PersonToAct) {
        return board_.view().prompt(board_.scene());
    }
    return turn.by_chance ? tr("Rolling…") : tr("Thinking…");
}

std::string PlayPanel::status() const {
    const State& state = board_.match().state();
    if (board_.match().outcome()) {
        return ending_.verdict();
    }
    const Seat seat = (is_rolling() ? board_.scene().previous_state() : state).turn().seat;
    if (const auto& clocks = session().record().clocks) {
        return fmt::format("{} {} · {}", board_.names()[seat], clocks->face(seat),
                           clocks->face(opponent(seat)));
    }
    return tr("{side}: {activity}", {{"side", board_.names()[seat]}, {"activity", activity(seat)}});
}

std::string PlayPanel::status_note() const {
    const auto warning = DrawWarning::of(board_.match());
    return warning ? warning->headline : "";
}

SeatCard PlayPanel::card_of(Seat seat, bool is_narrow) const {
    const Record& record = session().record();
    const Occupant& occupant = record.seats[index_of(seat)];
    const SeatNames::Entry& names = board_.names().at(seat);
    std::string detail = names.player.empty() ? "" : names.side;
    if (is_remote(occupant)) {
        detail = tr("Far away");
    } else if (const auto* const computer = std::get_if<ComputerSeat>(&occupant);
               computer != nullptr && computer->player == main_player) {
        detail = is_narrow || is_at_maximum(occupant)
                     ? level_name(computer->level)
                     : tr("Level {level} · {name}",
                          {{"level", computer->level}, {"name", level_name(computer->level)}});
    } else if (!is_human(occupant)) {
        detail = record.occupant_title(seat);
    }
    if (record.odds && record.odds->favoured == seat && !is_narrow) {
        detail += (detail.empty() ? "" : " · ") + tr("Head start");
    }
    return {seat, detail, activity(seat), record.clocks ? record.clocks->face(seat) : ""};
}

void PlayPanel::draw_seats(Ui& ui, const Rect& top, const Rect& bottom) {
    const auto draw_row = [&](const Rect& row, const std::vector<Seat>& seats) {
        for (std::size_t index = 0; index < seats.size(); ++index) {
            const Rect place = row.column(index, seats.size(), ui.px(4));
            draw_seat_card(ui, place, board_, card_of(seats[index], place.width < ui.px(280)));
        }
    };
    const SeatRows rows = board_.view().seat_rows(board_.scene());
    draw_row(top, rows.top);
    draw_row(bottom, rows.bottom);
}

void PlayPanel::draw_ending(Ui& ui, Rect& rect) {
    std::vector<Button> buttons{
        {.id = "review",
         .label = tr("Review"),
         .action = session().match().ply() > 0 ? commands_.review : nullptr,
         .tooltip = tr("Find the turning points (R)")},
        {"rematch", tr("Rematch"), commands_.rematch, Icon::None, Button::Style::Primary,
         tr("Play again with the sides swapped (Enter)")}};
    // The other home has to hear of the end first.
    buttons.back() = correspondent_.next_step().value_or(buttons.back());
    ending_.draw_in_panel(ui, rect, buttons);
    ui.set_default(buttons.back().id);
}

void PlayPanel::draw(Ui& ui, Rect rect) {
    const Record& record = session().record();
    if (board_.match().outcome()) {
        draw_ending(ui, rect);
    } else {
        draw_offers(ui, rect);
    }
    if (const auto warning = DrawWarning::of(board_.match()); warning && rect.height >= ui.px(32)) {
        draw_count_to_draw(ui, rect, *warning);
    }

    const std::size_t moves = (is_catching_up_ ? board_.match() : record.match).ply();
    if (moves == 0 && !record.match.outcome()) {
        if (std::exchange(summary_names_, board_.names()) != board_.names()) {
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
    const auto offer = [&](const std::vector<Button>& buttons) {
        draw_buttons(ui, rect.cut_bottom(ui.px(40)), buttons);
        rect.cut_bottom(ui.px(rect.height < ui.px(120) ? 4 : 8));
    };
    if (is_looking_back()) {
        std::vector<Button> buttons{{"back_to_game", tr("Back to the game"),
                                     [this] { commands_.look_at(session().match().ply()); },
                                     Icon::None, Button::Style::Primary,
                                     tr("Back to the game (End)")}};
        if (session().can_rewind_to(board_.match().ply())) {
            buttons.push_back({.id = "play_on",
                               .label = tr("Play on from here"),
                               .action = [this] { game_.rewind_to(board_.match().ply()); },
                               .tooltip = tr("Take back the moves after this one")});
        }
        offer(buttons);
        return;
    }
    if (const auto step = correspondent_.next_step(); step && !is_catching_up_) {
        offer({*step});
    }
    if (auto accept = end_requests_.accept_action()) {
        Button button = accept->button();
        button.style = Button::Style::Primary;
        button.tooltip = tr("Or make a move, to play on against the computer");
        offer({button});
        if (rect.height >= ui.px(96)) {
            draw_label(ui, end_requests_.computers_offer(),
                       rect.cut_bottom(ui.px(32)).cut_bottom(ui.px(24)),
                       ui.small().in(ui.theme().accent).aligned(Align::Centre));
        }
    }
    draw_view_switches(ui, rect, board_);
    if (game_.phase() == GameController::Phase::PersonToAct &&
        board_.entry().policy().is_routine(session().state())) {
        offer({{"play_out", tr("Finish automatically"), [this] { game_.play_out(); }, Icon::None,
                Button::Style::Primary, tr("The computer plays the rest of your moves")}});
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
