// What the playing screen shows and offers beside the board.

#include <fmt/format.h>

#include "app/ui/dialogs/new_game_dialog.hpp"
#include "app/ui/panels/game_over.hpp"
#include "app/ui/panels/seat_cards.hpp"
#include "app/ui/panels/welcome.hpp"
#include "app/ui/screens/play/play_screen.hpp"
#include "render/views/common/help.hpp"

namespace parlor::app::ui {

std::vector<Action> PlayScreen::actions() {
    using enum Action::Place;
    const auto rewriting = [this](std::function<void()> change) {
        return [this, change = std::move(change)] { rewrite(change); };
    };
    const auto looking_at = [this](std::size_t ply) { return [this, ply] { look_at(ply); }; };
    const auto new_game = [this] {
        desk_.open(std::make_unique<NewGameDialog>(desk_, session_.record(), [this](Record record) {
            navigator_.start_game(std::move(record));
        }));
    };
    const std::size_t back = shown() - std::min<std::size_t>(shown(), 1);
    const auto negotiator = session_.seat_to_resign();
    const bool can_hint =
        access() == BoardPresenter::Access::Open && !session_.state().turn().by_chance;

    std::vector<Action> actions{
        {"New game", Buttons, Icon::Plus, {{SDLK_n}}, new_game},
        {"Undo",
         Buttons,
         Icon::Undo,
         {{SDLK_u}, {SDLK_z, true}},
         rewriting([this] { session_.undo(); }),
         session_.can_undo(),
         true},
        {"Redo",
         Buttons,
         Icon::Redo,
         {{SDLK_y, true}},
         rewriting([this] { session_.redo(); }),
         session_.can_redo(),
         true},
        {"Hint", Buttons, Icon::Bulb, {{SDLK_h}}, [this] { ask_hint(); }, can_hint},
        board_.flip_action(),
        {"Analyse", Menu, Icon::None, {{SDLK_a}}, [this] { study(StudyTool::Analysis, shown()); }},
        {"Review",
         Menu,
         Icon::None,
         {{SDLK_r}},
         [this] { study(StudyTool::Review, 0); },
         present() > 0},
        {"Previous move",
         KeyOnly,
         Icon::Left,
         {{SDLK_PAGEUP}},
         looking_at(back),
         shown() > 0,
         true},
        {"Next move",
         KeyOnly,
         Icon::Right,
         {{SDLK_PAGEDOWN}},
         looking_at(shown() + 1),
         is_looking_back(),
         true},
        {"First move", KeyOnly, Icon::First, {{SDLK_HOME}}, looking_at(0), shown() > 0},
        {"Latest move",
         KeyOnly,
         Icon::Last,
         {{SDLK_END}},
         looking_at(present()),
         is_looking_back()},
    };
    if (session_.match().game().info().draws.by_agreement) {
        actions.push_back({"Offer a draw",
                           Buttons,
                           Icon::Half,
                           {{SDLK_d}},
                           [this] { offer_draw(); },
                           negotiator.has_value()});
    }
    if (session_.record().seats.size() == 2) {
        actions.push_back({"Resign",
                           Buttons,
                           Icon::Flag,
                           {{SDLK_r, true}},
                           rewriting([this, negotiator] { session_.resign(negotiator.value()); }),
                           negotiator.has_value()});
    }
    return actions;
}

bool PlayScreen::is_rolling() const {
    return board_.is_animating() && shown() > 0 && board_.scene().previous_state().turn().by_chance;
}

std::string PlayScreen::activity(Seat seat) const {
    if (is_rolling()) {
        return board_.scene().previous_state().turn().seat == seat ? "Rolling…" : "";
    }
    if (const auto outcome = board_.match().outcome()) {
        if (!outcome->winner) {
            return "Draw";
        }
        return outcome->winner == seat ? "Winner" : "";
    }
    const Turn turn = board_.match().state().turn();
    if (turn.seat != seat) {
        return "";
    }
    if (is_looking_back()) {
        return "To move";
    }
    if (is_persons_turn()) {
        return board_.view().prompt(board_.scene());
    }
    return turn.by_chance ? "Rolling…" : "Thinking…";
}

std::string PlayScreen::status() const {
    const State& state = board_.match().state();
    if (const auto outcome = board_.match().outcome()) {
        return verdict_text(state, *outcome);
    }
    const Seat seat = (is_rolling() ? board_.scene().previous_state() : state).turn().seat;
    const auto& clocks = session_.record().clocks;
    if (clocks) {
        return fmt::format("{} {}  ·  {}", state.seat_title(seat), clocks->face(seat),
                           clocks->face(opponent(seat)));
    }
    return fmt::format("{}: {}", state.seat_title(seat), activity(seat));
}

void PlayScreen::draw_panel(Ui& ui, Rect rect) {
    std::vector<SeatCard> cards;
    for (std::size_t i = 0; i < session_.record().seats.size(); ++i) {
        const Seat seat = seat_at(i);
        const auto& clocks = session_.record().clocks;
        const bool is_alone = session_.people() == 1 && session_.is_person(seat);
        cards.push_back({seat, is_alone ? "You" : session_.record().occupant_title(seat),
                         activity(seat), clocks ? clocks->face(seat) : ""});
    }
    draw_seat_cards(ui, rect, board_, cards);

    const auto offer = [&](const Button& button) {
        draw_button(ui, rect.cut_bottom(ui.px(40)), button);
        rect.cut_bottom(ui.px(8));
    };
    if (is_looking_back()) {
        offer({.label = "Play on from here",
               .action = [this] { rewrite([this] { session_.go_to(shown()); }); },
               .tooltip = "Take back the moves after this one"});
        offer({"Back to the game", [this] { look_at(present()); }, Icon::None,
               Button::Style::Primary, "Back to the game (End)"});
    } else {
        draw_view_switches(ui, rect, board_);
    }
    if (access() == BoardPresenter::Access::Open &&
        board_.entry().policy().is_routine(session_.state())) {
        const auto play_out = [this] {
            is_playing_out_ = true;
            board_.set_access(access());
        };
        offer({"Finish automatically", play_out, Icon::None, Button::Style::Primary,
               "The computer plays the rest of your moves"});
    }
    if (present() == 0 && !session_.match().outcome() &&
        draw_welcome(ui, rect, tr(board_.entry().help().summary),
                     [this] { navigator_.show_rules(); })) {
        return;
    }
    move_list_.draw(ui, rect, board_, present() - (is_rolling() && !is_looking_back() ? 1 : 0),
                    [this](std::size_t ply) { look_at(ply); });
}

void PlayScreen::draw_over_board(Ui& ui, const Rect& board) {
    if (!shows_game_over()) {
        return;
    }
    const auto rematch = [this] { navigator_.start_game(rematch_of(session_.record())); };
    const std::vector<Button> buttons{
        {.label = "Review",
         .action = [this] { study(StudyTool::Review, 0); },
         .tooltip = "Find the turning points (R)"},
        {"Rematch", rematch, Icon::None, Button::Style::Primary, "Play again (Enter)"}};
    draw_game_over(ui, board, board_, session_.match().outcome().value(), buttons,
                   [this] { is_end_put_away_ = true; });
    ui.set_default("Rematch");
}

std::vector<std::string> PlayScreen::debug_lines() const {
    const State& state = board_.match().state();
    const std::string selection = board_.view().selection();
    std::vector<std::string> lines{
        "Turn: " + (board_.match().outcome() ? "game over" : state.seat_title(state.turn().seat)),
        "Selected: " + (selection.empty() ? "nothing" : selection)};
    if (last_decision_) {
        lines.push_back(
            fmt::format("Score {:+}, depth {}", last_decision_->score, last_decision_->depth));
        lines.push_back(
            fmt::format("{} ms, {} nodes", last_decision_->elapsed.count(), last_decision_->nodes));
    }
    return lines;
}

}  // namespace parlor::app::ui
