#include "app/ui/screens/play/play_screen.hpp"

#include <algorithm>

#include "app/storage/library_listing.hpp"
#include "app/ui/dialogs/new_game_dialog.hpp"
#include "app/ui/dialogs/question.hpp"
#include "app/ui/panels/game_over.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

using GamePhase = GameController::Phase;

/// Before a move that the person did not make, so that their eye can get there first.
constexpr Seconds pause_before_move{0.3};
constexpr Seconds pause_before_roll{0.15};

}  // namespace

PlayScreen::PlayScreen(Services& services, Navigator& navigator, LibraryGame game,
                       std::shared_ptr<SaveFile> save_file)
    : clock_{services.clock},
      io_{services.io},
      toasts_{services.toasts},
      overlays_{services.overlays},
      sounds_{services.sounds},
      settings_{services.preferences.settings()},
      navigator_{navigator},
      game_{std::move(game.record), *this, clock_.waker()},
      autosaver_{io_, game, std::move(save_file)},
      board_{make_board(services, *session().record().entry, session().match())},
      panel_{game_,
             board_,
             {[this](std::size_t ply) { look_at(ply); }, [this] { navigator_.show_rules(); }}},
      coach_{overlays_, board_, [this] { game_.undo(); }, clock_.waker()},
      result_card_{game_.phase() == GamePhase::Over ? ResultCard::Shown : ResultCard::Due} {
    const auto& seats = session().record().seats;
    const auto person =
        static_cast<std::size_t>(std::ranges::find_if(seats, is_person) - seats.begin());
    board_.set_flipped(session().people() == 1 &&
                       board_.entry().policy().flips_board_for(seat_at(person)));
    board_.set_access(access());
}

PlayScreen::~PlayScreen() {
    suspend();
}

void PlayScreen::close() {
    suspend();
    if (session().match().length() == 0) {
        autosaver_.discard();
    }
}

void PlayScreen::suspend() {
    // The time that has gone since the last move is the only thing not saved yet.
    if (game_.is_clock_running()) {
        save();
    }
    game_.suspend();
    coach_.cancel();
}

BoardPresenter::Access PlayScreen::access() const {
    using enum BoardPresenter::Access;
    // Looking back is safe: a stray click must not throw away the rest of the game.
    if (panel_.is_looking_back() || session().people() == 0) {
        return Closed;
    }
    switch (game_.phase()) {
        case GamePhase::PersonToAct: return Open;
        case GamePhase::ComputerToAct: return Soon;
        default: return Closed;
    }
}

bool PlayScreen::is_held() const {
    return board_.is_animating() || overlays_.is_open() || coach_.is_checking() ||
           game_.is_considering_draw();
}

void PlayScreen::update() {
    game_.advance_to(clock_.now());
    board_.set_access(access());
    let_person_act();
    if (!board_.is_animating()) {
        coach_.warn();
    }
    let_computer_act();
    if (is_held() || panel_.is_looking_back()) {
        game_.stop_clock();
    } else if (const auto next_tick = game_.run_clock(clock_.now())) {
        clock_.redraw_at(*next_tick);
    }
    if (game_.phase() == GamePhase::Over && result_card_ == ResultCard::Due &&
        has_paused(pause_before_move)) {
        announce_end();
    }
}

void PlayScreen::let_person_act() {
    const auto act_on = [this](const Reaction& reaction) {
        reaction.rolls ? game_.roll() : game_.play(reaction.move.value());
    };
    if (const auto reaction = board_.update()) {
        holds_automation_ = false;
        if (reaction->move && settings_.has_coach) {
            coach_.check(session().match(), *reaction->move);
        }
        act_on(*reaction);
    } else if (access() == BoardPresenter::Access::Open && !holds_automation_) {
        const Reaction routine = board_.entry().policy().automatic(board_.scene());
        if ((routine.move || routine.rolls) && has_paused(pause_before_move)) {
            act_on(routine);
        }
    }
}

void PlayScreen::let_computer_act() {
    const GamePhase phase = game_.phase();
    if (panel_.is_looking_back() || phase == GamePhase::Over || phase == GamePhase::PersonToAct) {
        return;
    }
    // The search starts at once, while the move before is still being shown.
    game_.start_search();
    const bool is_quick = session().state().turn().by_chance || phase == GamePhase::PlayingOut;
    if (has_paused(is_quick ? pause_before_roll : pause_before_move)) {
        game_.play_found_move();
    }
}

void PlayScreen::announce_end() {
    result_card_ = ResultCard::Shown;
    sounds_.play(session().match().outcome().value().winner ? Sound::Win : Sound::Draw);
    clock_.redraw();
    if (LevelResult::of(session().record())) {
        // It is queued so that it comes after this game has been saved.
        io_.add("", [library = navigator_.library(), kind = board_.kind()] {
            constexpr std::size_t recent_games = 20;
            return level_advice(list_library(library, kind, recent_games, {}).results);
        });
    }
}

void PlayScreen::move_played() {
    board_.show_last_move(session().match());
    board_.set_access(access());
    save();
    // The next seat has not had its chance to act yet.
    clock_.waker()();
}

void PlayScreen::game_changed() {
    coach_.cancel();
    result_card_ = ResultCard::Due;
    holds_automation_ = true;
    board_.show(session().match());
    save();
}

void PlayScreen::hint_found(Move move) {
    board_.suggest({{.move = move, .is_nudge = true}});
    toasts_.show(tr("Look here. Ask again to see the move"));
}

void PlayScreen::draw_offered(Seat seat) {
    const State& state = session().state();
    overlays_.open<Question>(
        tr("A draw?"),
        tr("{side} offers a draw. Does {other} accept?",
           {{"side", state.seat_label(seat)}, {"other", state.seat_label(opponent(seat))}}),
        Question::Answer{"accept", tr("Accept"), [this] { game_.accept_draw(); }},
        Question::Answer{"decline", tr("Play on")});
}

void PlayScreen::draw_declined(Seat computer) {
    toasts_.show(
        tr("{side} is better, and plays on", {{"side", session().state().seat_label(computer)}}));
}

void PlayScreen::look_at(std::size_t ply) {
    suspend();
    if (game_.phase() == GamePhase::Over) {
        if (result_card_ == ResultCard::Due) {
            announce_end();
        }
        result_card_ = ResultCard::Hidden;
    }
    Match match = session().match();
    match.go_to(std::min(ply, match.ply()));
    if (match.ply() == board_.match().ply() + 1) {
        board_.view().reset();
        board_.show_last_move(match);
    } else {
        board_.show(match);
    }
}

void PlayScreen::ask_for_hint() {
    if (board_.suggestions().empty()) {
        game_.ask_for_hint();
    } else {
        board_.suggest({{.move = board_.suggestions().front().move}});
        toasts_.dismiss();
    }
}

void PlayScreen::study(StudyTool tool, std::size_t ply) {
    navigator_.study(StudyRequest::of(session().record(), tool, ply));
}

bool PlayScreen::go_back() {
    if (result_card_ == ResultCard::Shown) {
        result_card_ = ResultCard::Hidden;
        return true;
    }
    if (panel_.is_looking_back()) {
        look_at(session().match().ply());
        return true;
    }
    return false;
}

std::vector<Action> PlayScreen::actions() {
    const auto looking_at = [this](std::size_t ply) { return [this, ply] { look_at(ply); }; };
    const auto new_game = [this] {
        overlays_.open<NewGameDialog>(session().record(), [this](Record record) {
            navigator_.start_game(std::move(record));
        });
    };
    const std::size_t shown = board_.match().ply();
    const std::size_t latest = session().match().ply();
    const auto analyse = [this, shown] { study(StudyTool::Analysis, shown); };
    const bool can_hint =
        access() == BoardPresenter::Access::Open && !session().state().turn().by_chance;
    std::vector<Action> all{
        Action{"new_game", tr("New game"), {{SDLK_n}}, new_game}.in_button_row(Icon::Plus),
        undo_action([this] { game_.undo(); }, session().can_undo()).in_button_row(Icon::Undo),
        redo_action([this] { game_.redo(); }, session().can_redo()).in_button_row(Icon::Redo),
        hint_action([this] { ask_for_hint(); }, can_hint),
        board_.flip_action(),
        {"analyse", tr("Analyse"), {{SDLK_a}}, analyse},
        {"review", tr("Review"), {{SDLK_r}}, [this] { study(StudyTool::Review, 0); }, latest > 0},
        previous_move_action(looking_at(shown - 1), shown > 0).key_only().repeating(),
        next_move_action(looking_at(shown + 1), shown < latest).key_only().repeating(),
        Action{"first_move", tr("First move"), {{SDLK_HOME}}, looking_at(0), shown > 0}.key_only(),
        Action{"last_move", tr("Latest move"), {{SDLK_END}}, looking_at(latest), shown < latest}
            .key_only(),
    };
    const bool can_end = game_.can_resign();
    if (game_.allows_draw_offers()) {
        const auto offer = [this] { game_.offer_draw(); };
        all.push_back(
            Action{"offer_draw", tr("Offer a draw"), {{SDLK_d}}, offer, can_end}.in_button_row(
                Icon::Half));
    }
    if (session().record().seats.size() == 2) {
        const auto resign = [this] { game_.resign(); };
        all.push_back(
            Action{"resign", tr("Resign"), {{SDLK_r, true}}, resign, can_end}.in_button_row(
                Icon::Flag));
    }
    return all;
}

void PlayScreen::draw_over_board(Ui& ui, const Rect& area) {
    if (result_card_ != ResultCard::Shown) {
        return;
    }
    const auto review = [this] { study(StudyTool::Review, 0); };
    const auto rematch = [this] { navigator_.start_game(rematch_of(session().record())); };
    draw_game_over(ui, area, board_, session().match().outcome().value(),
                   {{"review", tr("Review"), review, Icon::None, Button::Style::Normal,
                     tr("Find the turning points (R)")},
                    {"rematch", tr("Rematch"), rematch, Icon::None, Button::Style::Primary,
                     tr("Play again (Enter)")}},
                   [this] { result_card_ = ResultCard::Hidden; });
    ui.set_default("rematch");
}

}  // namespace parlor::app::ui
