#include "app/window/screens/play_screen.hpp"

#include <fmt/core.h>

#include "app/storage/record_file.hpp"
#include "app/storage/survey.hpp"
#include "app/window/dialogs/new_game.hpp"
#include "app/window/dialogs/question.hpp"
#include "app/window/panels/game_over.hpp"
#include "app/window/panels/seat_cards.hpp"

namespace parlor {
namespace {

/// Before a move that the person did not make, so that their eye can get there first.
constexpr Seconds pause_before_move{0.3};
constexpr Seconds pause_before_roll{0.15};

}  // namespace

PlayScreen::PlayScreen(Desk& desk, Navigator& navigator, KeptGame game,
                       std::optional<std::filesystem::path> save_path)
    : desk_{desk},
      navigator_{navigator},
      save_path_{std::move(save_path)},
      session_{std::move(game.record)},
      file_{std::move(game.file)},
      claim_{std::move(game.claim)},
      stage_{desk, *session_.record().entry, session_.match()},
      has_announced_end_{session_.match().outcome().has_value()},

      coach_{desk, *session_.record().entry, [this] { rewrite([this] { session_.undo(); }); }},
      thinker_{desk.host().wake},
      hinter_{desk.host().wake},
      draw_judge_{desk.host().wake} {
    const auto& seats = session_.record().seats;
    const auto person = std::ranges::find_if(seats, &Occupant::is_person) - seats.begin();
    stage_.set_flipped(session_.people() == 1 &&
                       stage_.view().sits_across(seat_at(static_cast<std::size_t>(person))));
    stage_.set_access(access());
}

PlayScreen::~PlayScreen() {
    // The time that has gone since the last move is the only thing not saved yet.
    if (charged_until_) {
        save();
    }
}

void PlayScreen::save() {
    desk_.errands().add(file_.path(), [file = file_, record = session_.record()] {
        file.store(to_json(record));
        return "";
    });
    if (save_path_) {
        desk_.errands().add("--save", [path = *save_path_, record = session_.record()] {
            write_atomically(path, record_text_for(record, path));
            return "";
        });
    }
}

void PlayScreen::retire() {
    suspend();
    if (session_.match().length() == 0) {
        desk_.errands().add(file_.path(), [path = file_.path()] {
            std::error_code never_written;
            std::filesystem::remove(path, never_written);
            return "";
        });
    }
}

void PlayScreen::suspend() {
    if (std::exchange(charged_until_, std::nullopt)) {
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

Stage::Access PlayScreen::access() const {
    // Looking back is safe: a stray click must not throw away the rest of the game.
    if (is_looking_back() || session_.match().outcome() || session_.people() == 0 ||
        is_playing_out_) {
        return Stage::Access::Closed;
    }
    return is_persons_turn() ? Stage::Access::Open : Stage::Access::Soon;
}

bool PlayScreen::has_paused(Seconds pause) {
    if (stage_.is_animating() || desk_.overlay() != nullptr || coach_.is_looking()) {
        return false;
    }
    const Seconds due = stage_.still_since() + pause / desk_.speed();
    if (desk_.now() < due) {
        desk_.redraw_at(due);
    }
    return desk_.now() >= due;
}

void PlayScreen::update() {
    charge_clock();
    let_person_act();
    if (!stage_.is_animating()) {
        coach_.speak();
    }
    let_computer_act();
    collect_advice();
    start_clock();
    const auto outcome = session_.match().outcome();
    if (outcome && !has_announced_end_ && has_paused(pause_before_move)) {
        announce_end(*outcome);
    }
}

void PlayScreen::charge_clock() {
    if (!charged_until_) {
        return;
    }
    const auto spent = std::chrono::floor<Milliseconds>(desk_.now() - *charged_until_);
    *charged_until_ += spent;
    session_.spend(spent);
    if (session_.match().outcome()) {
        rewrite([] {});
    }
}

// The clocks start with the first move, and stand still whenever the board cannot be played on.
void PlayScreen::start_clock() {
    const auto& clocks = session_.record().clocks;
    if (!clocks || present() == 0 || session_.match().outcome() || is_looking_back() ||
        stage_.is_animating() || desk_.overlay() != nullptr || coach_.is_looking()) {
        charged_until_.reset();
        return;
    }
    charged_until_ = charged_until_.value_or(desk_.now());
    const Milliseconds left = clocks->left[index_of(session_.state().turn().seat)];
    desk_.redraw_at(*charged_until_ + (left - Milliseconds{1}) % std::chrono::seconds{1} +
                    Milliseconds{2});
}

void PlayScreen::announce_end(const Outcome& outcome) {
    has_announced_end_ = true;
    desk_.play(outcome.winner ? Sound::Win : Sound::Draw);
    desk_.redraw();
    if (Bout::of(session_.record())) {
        // An errand, so that it comes after this game has been saved.
        desk_.errands().add("", [library = navigator_.library(), &entry = stage_.entry()] {
            constexpr std::size_t recent_games = 20;
            return level_advice(survey_library(library, entry, recent_games, {}).bouts);
        });
    }
}

void PlayScreen::let_person_act() {
    if (const auto reaction = stage_.update()) {
        holds_automation_ = false;
        if (reaction->move) {
            coach_.look_at(session_.match(), *reaction->move);
        }
        act_on(*reaction);
    } else if (access() == Stage::Access::Open && !holds_automation_) {
        const Reaction routine = stage_.view().automatic(stage_.scene());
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
        stage_.suggest({{.move = hint->move, .is_nudge = true}});
        desk_.toast("Look here. Ask again to see the move");
    }
    if (const auto advice = draw_judge_.take()) {
        const Seat computer = opponent(session_.negotiator().value());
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
    stage_.show_last_move(session_.match());
    stage_.set_access(access());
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
    stage_.show(session_.match());
    stage_.set_access(access());
    save();
}

void PlayScreen::look_at(std::size_t ply) {
    suspend();
    Match match = session_.match();
    match.go_to(std::min(ply, present()));
    if (match.ply() == shown() + 1) {
        stage_.view().reset();
        stage_.show_last_move(match);
    } else {
        stage_.show(match);
    }
    is_end_put_away_ = session_.match().outcome().has_value();
    stage_.set_access(access());
}

void PlayScreen::ask_hint() {
    if (!stage_.suggestions().empty()) {
        stage_.suggest({{.move = stage_.suggestions().front().move}});
        desk_.dismiss_toast();
    } else if (!hinter_.is_pending()) {
        hinter_.start(session_.advice(present()));
    }
}

void PlayScreen::offer_draw() {
    const Seat seat = session_.negotiator().value();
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

void PlayScreen::rematch() {
    const Record& record = session_.record();
    const State& start = *record.match.state_at(0);
    Record again =
        new_record(*record.entry,
                   {.options = start.options(), .position = start.text(), .seats = record.seats});
    if (record.clocks) {
        again.clocks = Clocks::set_to(record.clocks->control);
    }
    navigator_.start_game(std::move(again));
}

void PlayScreen::study(StudyTool tool, std::size_t ply) {
    navigator_.study(StudyRequest::of(session_.record(), tool, ply));
}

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
    const auto negotiator = session_.negotiator();
    const bool can_hint = access() == Stage::Access::Open && !session_.state().turn().by_chance;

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
        stage_.flip_action(),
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

bool PlayScreen::is_rolling() const {
    return stage_.is_animating() && shown() > 0 && stage_.scene().previous_state().turn().by_chance;
}

std::string PlayScreen::activity(Seat seat) const {
    if (is_rolling()) {
        return stage_.scene().previous_state().turn().seat == seat ? "Rolling…" : "";
    }
    if (const auto outcome = stage_.match().outcome()) {
        if (!outcome->winner) {
            return "Draw";
        }
        return outcome->winner == seat ? "Winner" : "";
    }
    const Turn turn = stage_.match().state().turn();
    if (turn.seat != seat) {
        return "";
    }
    if (is_looking_back()) {
        return "To move";
    }
    if (is_persons_turn()) {
        return stage_.view().prompt(stage_.scene());
    }
    return turn.by_chance ? "Rolling…" : "Thinking…";
}

std::string PlayScreen::status() const {
    const State& state = stage_.match().state();
    if (const auto outcome = stage_.match().outcome()) {
        return verdict_text(state, *outcome);
    }
    const Seat seat = (is_rolling() ? stage_.scene().previous_state() : state).turn().seat;
    const auto& clocks = session_.record().clocks;
    return fmt::format("{}: {}", state.seat_title(seat),
                       clocks ? clocks->face(seat) : activity(seat));
}

void PlayScreen::draw_panel(Ui& ui, Rect rect) {
    std::vector<SeatCard> cards;
    for (std::size_t i = 0; i < session_.record().seats.size(); ++i) {
        const Seat seat = seat_at(i);
        const auto& clocks = session_.record().clocks;
        cards.push_back({seat, session_.record().occupant_title(seat), activity(seat),
                         clocks ? clocks->face(seat) : ""});
    }
    draw_seat_cards(ui, rect, stage_, cards);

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
        draw_view_switches(ui, rect, stage_);
    }
    if (access() == Stage::Access::Open && stage_.view().is_routine(session_.state())) {
        const auto play_out = [this] {
            is_playing_out_ = true;
            stage_.set_access(access());
        };
        offer({"Finish automatically", play_out, Icon::None, Button::Style::Primary,
               "The computer plays the rest of your moves"});
    }
    move_list_.draw(ui, rect, stage_, present() - (is_rolling() && !is_looking_back() ? 1 : 0),
                    [this](std::size_t ply) { look_at(ply); });
}

void PlayScreen::draw_over_board(Ui& ui, const Rect& board) {
    if (!shows_game_over()) {
        return;
    }
    const std::vector<Button> buttons{{.label = "Review",
                                       .action = [this] { study(StudyTool::Review, 0); },
                                       .tooltip = "Find the turning points (R)"},
                                      {"Rematch", [this] { rematch(); }, Icon::None,
                                       Button::Style::Primary, "Play again (Enter)"}};
    draw_game_over(ui, board, stage_, session_.match().outcome().value(), buttons,
                   [this] { is_end_put_away_ = true; });
    ui.set_default("Rematch");
}

std::vector<std::string> PlayScreen::debug_lines() const {
    const State& state = stage_.match().state();
    const std::string selection = stage_.view().selection();
    std::vector<std::string> lines{
        "Turn: " + (stage_.match().outcome() ? "game over" : state.seat_title(state.turn().seat)),
        "Selected: " + (selection.empty() ? "nothing" : selection)};
    if (last_decision_) {
        lines.push_back(
            fmt::format("Score {:+}, depth {}", last_decision_->score, last_decision_->depth));
        lines.push_back(
            fmt::format("{} ms, {} nodes", last_decision_->elapsed.count(), last_decision_->nodes));
    }
    return lines;
}

}  // namespace parlor
