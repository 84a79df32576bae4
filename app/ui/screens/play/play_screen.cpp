#include "app/ui/screens/play/play_screen.hpp"

#include <algorithm>

#include "app/ui/dialogs/dice_dialog.hpp"
#include "app/ui/dialogs/new_game/new_game_dialog.hpp"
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
      toasts_{services.toasts},
      overlays_{services.overlays},
      preferences_{services.preferences},
      navigator_{navigator},
      game_{std::move(game.record), *this, clock_.waker()},
      autosaver_{services.io, game, std::move(save_file)},
      board_{make_board(services, *session().record().entry, session().match())},
      ending_{services, session(), board_, navigator.library()},
      correspondent_{game_,
                     services.platform,
                     services.preferences,
                     toasts_,
                     {[this] { record_changed(); }, [this] { navigator_.paste_message(); }}},
      panel_{game_,
             board_,
             ending_,
             correspondent_,
             end_requests_,
             {[this](std::size_t ply) { look_at(ply); }, [this] { navigator_.show_rules(); },
              [this] { study(StudyTool::Review, 0); }, [this] { start_rematch(); }}},
      coach_{overlays_, board_, [this] { game_.undo(); }, clock_.waker()} {
    const auto& seats = session().record().seats;
    const auto person =
        static_cast<std::size_t>(std::ranges::find_if(seats, is_person) - seats.begin());
    board_.set_flipped(session().people() == 1 &&
                       board_.entry().policy().flips_board_for(seat_at(person)));
    board_.set_players(seats);
    board_.set_access(access());
}

PlayScreen::~PlayScreen() {
    suspend();
}

void PlayScreen::close() {
    suspend();
    if (session().record().is_blank()) {
        autosaver_.discard();
    }
}

void PlayScreen::discard() {
    suspend();
    autosaver_.discard();
}

void PlayScreen::record_changed() {
    board_.set_players(session().record().seats);
    save();
    clock_.redraw();
}

void PlayScreen::relabel(const Labels& labels) {
    game_.amend([&](Record& record) { record.relabel(labels); });
    record_changed();
}

void PlayScreen::receive(Record record) {
    constexpr std::size_t most_shown = 32;
    game_.replace(std::move(record));
    Match match = session().match();
    const auto is_news = [&](std::size_t ply) {
        return ply + most_shown >= session().match().ply() &&
               !session().is_person(match.state_at(ply)->turn().seat);
    };
    while (match.ply() > 0 && is_news(match.ply() - 1)) {
        match.go_to(match.ply() - 1);
    }
    board_.show(match);
    panel_.set_catching_up(true);
}

void PlayScreen::catch_up() {
    if (!has_paused(pause_before_move)) {
        return;
    }
    Match match = session().match();
    if (board_.match().ply() < match.ply()) {
        match.go_to(board_.match().ply() + 1);
        show_last_move(match);
        return;
    }
    panel_.set_catching_up(false);
    clock_.redraw();
    if (const auto offerer = end_requests_.remote_offerer()) {
        end_requests_.put_draw_offer(*offerer);
    }
}

void PlayScreen::suspend() {
    // The time that has gone since the last move is the only thing not saved yet.
    if (game_.is_clock_running()) {
        save();
    }
    game_.suspend();
    hinter_.cancel();
    coach_.cancel();
}

BoardPresenter::Access PlayScreen::access() const {
    using enum BoardPresenter::Access;
    // Looking back is safe: a stray click must not throw away the rest of the game.
    if (panel_.is_looking_back() || session().people() == 0) {
        return Closed;
    }
    if (panel_.is_catching_up()) {
        return Soon;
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
    // An open dialog is about the game as it stands, which an accepted draw would change.
    if (!overlays_.is_open()) {
        game_.report_advice();
    }
    board_.set_access(access());
    let_person_act();
    if (const auto words = hinter_.take_words()) {
        toasts_.show(*words);
    }
    if (panel_.is_catching_up()) {
        catch_up();
        return;
    }
    if (!board_.is_animating()) {
        coach_.warn();
    }
    let_computer_act();
    if (is_held() || panel_.is_looking_back()) {
        game_.stop_clock();
    } else if (const auto next_tick = game_.run_clock(clock_.now())) {
        clock_.redraw_at(*next_tick);
    }
    if (game_.phase() == GamePhase::Over && ending_.is_due() && has_paused(pause_before_move)) {
        ending_.announce();
    }
    ending_.update();
}

void PlayScreen::let_person_act() {
    const auto act_on = [this](const Reaction& reaction) {
        if (!board_.suggestions().empty()) {
            // The words of a hint are about the position that is now left.
            toasts_.dismiss();
        }
        reaction.rolls ? game_.roll() : game_.play(reaction.move.value());
    };
    if (const auto reaction = board_.update()) {
        holds_automation_ = false;
        if (reaction->move && preferences_.settings().has_coach) {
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
    if (panel_.is_looking_back() || !game_.needs_search()) {
        return;
    }
    // The search starts at once, while the move before is still being shown.
    game_.start_search(preferences_.settings().resources);
    const State& state = session().state();
    const bool is_quick = state.turn().by_chance || game_.phase() == GamePhase::PlayingOut;
    // The pause is as much shorter as the move before it was.
    if (has_paused((is_quick ? pause_before_roll : pause_before_move) / board_.pace())) {
        game_.play_found_move();
    }
}

void PlayScreen::show_last_move(const Match& match) {
    const State& before = *match.state_at(match.ply() - 1);
    const bool is_by_computer = !is_human(session().record().seats[index_of(before.turn().seat)]);
    board_.show_last_move(match, is_by_computer ? board_.entry().policy().computer_pace(
                                                      before, match.move_at(match.ply() - 1))
                                                : 1);
}

void PlayScreen::move_played() {
    show_last_move(session().match());
    board_.set_access(access());
    save();
    if (const auto news = end_requests_.take_new_offer()) {
        toasts_.show(*news);
    }
    // The next seat has not had its chance to act yet.
    clock_.waker()();
}

void PlayScreen::game_changed() {
    coach_.cancel();
    ending_.reset();
    panel_.set_catching_up(false);
    holds_automation_ = true;
    board_.show(session().match());
    record_changed();
}

void PlayScreen::hint_found(Move move) {
    hinter_.give({move});
}

void PlayScreen::draw_declined(Seat computer) {
    toasts_.show(tr("{name} is better, and plays on", {{"name", board_.names()[computer]}}));
}

void PlayScreen::look_at(std::size_t ply) {
    suspend();
    panel_.set_catching_up(false);
    if (game_.phase() == GamePhase::Over && ending_.is_due()) {
        ending_.announce();
    }
    ending_.move_to_panel();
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
        hinter_.give({board_.suggestions().front().move});
    }
}

void PlayScreen::study(StudyTool tool, std::size_t ply) {
    StudyRequest request = StudyRequest::of(session().record(), tool, ply);
    // A game that has not begun has nothing to annotate, so its study is one of its own.
    if (session().record().is_blank()) {
        request.transcript.tags.clear();
    } else {
        request.keep.file = file();
        request.keep.save = [this](const Transcript& edited) {
            game_.amend([&](Record& record) { annotate(record, edited); });
            record_changed();
        };
    }
    request.is_flipped = board_.is_flipped();
    navigator_.study(std::move(request));
}

void PlayScreen::start_rematch() {
    navigator_.start_game(rematch_of(session().record()));
}

void PlayScreen::ask_for_new_game() {
    overlays_.open<NewGameDialog>(session().record(), preferences_, [this](Record record) {
        navigator_.start_game(std::move(record));
    });
}

bool PlayScreen::go_back() {
    if (ending_.move_to_panel()) {
        return true;
    }
    if (panel_.is_looking_back()) {
        look_at(session().match().ply());
        return true;
    }
    return false;
}

std::vector<Action> PlayScreen::stepping_actions() {
    const auto looking_at = [this](std::size_t ply) { return [this, ply] { look_at(ply); }; };
    const std::size_t shown = board_.match().ply();
    const std::size_t latest = session().match().ply();
    return {
        previous_move_action(looking_at(shown - 1), shown > 0).key_only().repeating(),
        next_move_action(looking_at(shown + 1), shown < latest).key_only().repeating(),
        Action{"first_move", tr("First move"), {{SDLK_HOME}}, looking_at(0), shown > 0}.key_only(),
        Action{"last_move", tr("Latest move"), {{SDLK_END}}, looking_at(latest), shown < latest}
            .key_only(),
    };
}

std::vector<Action> PlayScreen::actions() {
    const Match& match = session().match();
    const bool can_hint =
        access() == BoardPresenter::Access::Open && !session().state().turn().by_chance;
    std::vector<Action> all{
        Action{"new_game", tr("New game"), {{SDLK_n}}, [this] { ask_for_new_game(); }}
            .in_button_row(Icon::Plus, tr_in("under an icon", "New game")),
        undo_action([this] { game_.undo(); }, session().can_undo()).in_button_row(Icon::Undo),
        hint_action([this] { ask_for_hint(); }, can_hint)};
    all.front().place = Action::Place::ButtonsAndMenu;
    if (match.state_at(0)->turn().by_chance) {
        const auto show_dice = [this] { overlays_.open<DiceDialog>(board_); };
        all.push_back(Action{"dice", tr("The dice so far"), {{SDLK_i}}, show_dice, match.ply() > 0}
                          .in_button_row(Icon::Die, tr("Dice")));
    }
    append(all, end_requests_.actions());
    all.push_back(board_.flip_action());
    all.push_back(redo_action([this] { game_.redo(); }, session().can_redo()));
    if (match.outcome()) {
        all.push_back({"rematch", tr("Rematch"), {}, [this] { start_rematch(); }});
    }
    append(all, correspondent_.actions());
    append(all, board_.switch_actions());
    append(all, board_.typing_actions());
    const auto analyse = [this] { study(StudyTool::Analysis, board_.match().ply()); };
    append(all, {{"review",
                  tr("Review"),
                  {{SDLK_r}},
                  [this] { study(StudyTool::Review, 0); },
                  match.ply() > 0},
                 {"analyse", tr("Analyse"), {{SDLK_a}}, analyse}});
    if (board_.entry().notation() != nullptr) {
        const auto explore = [this] { study(StudyTool::Openings, board_.match().ply()); };
        all.push_back({"openings", tr("Opening book"), {{SDLK_b}}, explore});
    }
    append(all, stepping_actions());
    return all;
}

}  // namespace parlor::app::ui
