#include "app/ui/screens/play/play_screen.hpp"

#include <fmt/format.h>

#include "app/storage/library_listing.hpp"
#include "app/ui/dialogs/question.hpp"

namespace parlor::app::ui {
namespace {

/// Before a move that the person did not make, so that their eye can get there first.
constexpr Seconds pause_before_move{0.3};
constexpr Seconds pause_before_roll{0.15};

}  // namespace

PlayScreen::PlayScreen(Desk& desk, Navigator& navigator, LibraryGame game,
                       std::shared_ptr<SaveFile> save_file)
    : desk_{desk},
      navigator_{navigator},
      session_{std::move(game.record)},
      keeper_{desk.io(), game, std::move(save_file)},
      clock_{desk, session_},
      board_{desk, *session_.record().entry, session_.match()},
      has_announced_end_{session_.match().outcome().has_value()},
      coach_{desk, board_, [this] { rewrite([this] { session_.undo(); }); }},
      thinker_{desk.host().wake},
      hinter_{desk.host().wake},
      draw_judge_{desk.host().wake} {
    const auto& seats = session_.record().seats;
    const auto person = std::ranges::find_if(seats, is_person) - seats.begin();
    board_.set_flipped(session_.people() == 1 && board_.entry().policy().flips_board_for(
                                                     seat_at(static_cast<std::size_t>(person))));
    board_.set_access(access());
}

PlayScreen::~PlayScreen() {
    // The time that has gone since the last move is the only thing not saved yet.
    if (clock_.is_running()) {
        save();
    }
}

void PlayScreen::retire() {
    suspend();
    if (session_.match().length() == 0) {
        keeper_.discard();
    }
}

void PlayScreen::suspend() {
    if (clock_.is_running()) {
        clock_.stop();
        save();
    }
    coach_.cancel();
    thinker_.cancel();
    hinter_.cancel();
    draw_judge_.cancel();
}

bool PlayScreen::is_persons_turn() const {
    return session_.awaits_person(shown()) && !is_playing_out_;
}

BoardPresenter::Access PlayScreen::access() const {
    // Looking back is safe: a stray click must not throw away the rest of the game.
    if (is_looking_back() || session_.match().outcome() || session_.people() == 0 ||
        is_playing_out_) {
        return BoardPresenter::Access::Closed;
    }
    return is_persons_turn() ? BoardPresenter::Access::Open : BoardPresenter::Access::Soon;
}

bool PlayScreen::is_held_up() const {
    return board_.is_animating() || desk_.overlay() != nullptr || coach_.is_looking() ||
           draw_judge_.is_pending();
}

void PlayScreen::update() {
    if (clock_.charge()) {
        rewrite([] {});
    }
    let_person_act();
    if (!board_.is_animating()) {
        coach_.speak();
    }
    collect_advice();
    let_computer_act();
    is_held_up() || is_looking_back() ? clock_.stop() : clock_.run();
    const auto outcome = session_.match().outcome();
    if (outcome && !has_announced_end_ && has_paused(pause_before_move)) {
        announce_end(*outcome);
    }
}

void PlayScreen::announce_end(const Outcome& outcome) {
    has_announced_end_ = true;
    desk_.play(outcome.winner ? Sound::Win : Sound::Draw);
    desk_.redraw();
    if (LevelResult::of(session_.record())) {
        // An errand, so that it comes after this game has been saved.
        desk_.io().add("", [library = navigator_.library(), &entry = board_.entry()] {
            constexpr std::size_t recent_games = 20;
            return level_advice(list_library(library, entry, recent_games, {}).results);
        });
    }
}

void PlayScreen::let_person_act() {
    if (const auto reaction = board_.update()) {
        holds_automation_ = false;
        if (reaction->move) {
            coach_.look_at(session_.match(), *reaction->move);
        }
        act_on(*reaction);
    } else if (access() == BoardPresenter::Access::Open && !holds_automation_) {
        const Reaction routine = board_.entry().policy().automatic(board_.scene());
        if ((routine.move || routine.rolls) && has_paused(pause_before_move)) {
            act_on(routine);
        }
    }
}

void PlayScreen::act_on(const Reaction& reaction) {
    play(reaction.rolls ? session_.roll() : reaction.move.value());
}

void PlayScreen::let_computer_act() {
    if (is_looking_back() || session_.match().outcome() || is_persons_turn()) {
        return;
    }
    // Thinking starts at once, while the move before is still being shown.
    const Turn turn = session_.state().turn();
    if (!thinker_.is_pending()) {
        const bool stands_in = session_.is_person(turn.seat) && !turn.by_chance;
        thinker_.start(stands_in ? session_.advice(present()) : session_.next_move());
    }
    if (has_paused(turn.by_chance || is_playing_out_ ? pause_before_roll : pause_before_move)) {
        if (const auto decision = thinker_.take()) {
            last_decision_ = turn.by_chance ? last_decision_ : decision;
            play(decision->move);
        }
    }
}

void PlayScreen::collect_advice() {
    if (const auto hint = hinter_.take()) {
        board_.suggest({{.move = hint->move, .is_nudge = true}});
        desk_.toast("Look here. Ask again to see the move");
    }
    if (const auto advice = draw_judge_.take()) {
        const Seat computer = opponent(session_.seat_to_resign().value());
        if (session_.accepts_draw(computer, *advice)) {
            rewrite([this] { session_.agree_draw(); });
        } else {
            desk_.toast(session_.state().seat_title(computer) + " is better, and plays on");
        }
    }
}

void PlayScreen::play(Move move) {
    hinter_.cancel();
    draw_judge_.cancel();
    session_.play(move);
    board_.show_last_move(session_.match());
    board_.set_access(access());
    save();
    // The next seat has not had its chance to act yet.
    desk_.host().wake();
}

void PlayScreen::rewrite(const std::function<void()>& change) {
    suspend();
    change();
    has_announced_end_ = false;
    is_end_put_away_ = false;
    holds_automation_ = true;
    is_playing_out_ = false;
    board_.show(session_.match());
    board_.set_access(access());
    save();
}

void PlayScreen::look_at(std::size_t ply) {
    suspend();
    Match match = session_.match();
    match.go_to(std::min(ply, present()));
    if (match.ply() == shown() + 1) {
        board_.view().reset();
        board_.show_last_move(match);
    } else {
        board_.show(match);
    }
    is_end_put_away_ = session_.match().outcome().has_value();
    board_.set_access(access());
}

void PlayScreen::ask_hint() {
    if (!board_.suggestions().empty()) {
        board_.suggest({{.move = board_.suggestions().front().move}});
        desk_.dismiss_toast();
    } else if (!hinter_.is_pending()) {
        hinter_.start(session_.advice(present()));
    }
}

void PlayScreen::offer_draw() {
    const Seat seat = session_.seat_to_resign().value();
    if (!session_.is_person(opponent(seat))) {
        draw_judge_.start(session_.advice(present()));
        return;
    }
    const State& state = session_.state();
    desk_.open(std::make_unique<Question>(
        desk_, "A draw?",
        fmt::format("{} offers a draw. Does {} accept?", state.seat_title(seat),
                    state.seat_title(opponent(seat))),
        Question::Answer{"Accept", [this] { rewrite([this] { session_.agree_draw(); }); }},
        Question::Answer{"Play on"}));
}

void PlayScreen::study(StudyTool tool, std::size_t ply) {
    navigator_.study(StudyRequest::of(session_.record(), tool, ply));
}

bool PlayScreen::go_back() {
    if (shows_game_over()) {
        is_end_put_away_ = true;
        return true;
    }
    if (is_looking_back()) {
        look_at(present());
        return true;
    }
    return false;
}

bool PlayScreen::shows_game_over() const {
    return has_announced_end_ && !is_end_put_away_ && !is_looking_back();
}

}  // namespace parlor::app::ui
