#include "app/ui/screens/puzzle/puzzle_screen.hpp"

#include <fmt/format.h>

#include "app/ui/panels/seat_cards.hpp"
#include "app/ui/screens/common/puzzle_saving.hpp"
#include "app/ui/screens/puzzle/set_list.hpp"

namespace parlor::app::ui {
namespace {

constexpr Seconds pause_before_reply{0.4};
constexpr Seconds time_to_see_refutation{1.3};

PuzzleProgress latest_progress(Desk& desk, const Game& game) {
    // A review that has just ended may still be writing its mistakes.
    desk.io().finish();
    return ProgressFile{desk.host().folders.data, game}.load(desk.warner());
}

}  // namespace

PuzzleScreen::PuzzleScreen(Desk& desk, Navigator& navigator, const CatalogEntry& entry)
    : desk_{desk},
      navigator_{navigator},
      entry_{entry},
      progress_{latest_progress(desk, entry.game())},
      sets_{exercise_sets(entry.game(), progress_)},
      board_{desk, entry, new_record(entry, {}).match},
      judge_{desk.host().wake} {
    const auto last = std::ranges::find(sets_, progress_.set, &ExerciseSet::name);
    choose_set(last != sets_.end() ? static_cast<std::size_t>(last - sets_.begin()) : 0);
}

void PuzzleScreen::choose_set(std::size_t index) {
    set_index_ = index;
    if (!set().exercises.empty()) {
        open(set().unsolved_from(0, progress_));
        return;
    }
    judge_.cancel();
    board_.set_flipped(false);
    board_.show(new_record(entry_, {}).match);
    enter(Phase::Empty);
    tell({"No mistakes yet", "Review a game, and your mistakes in it become puzzles here."});
}

void PuzzleScreen::open(std::size_t index) {
    judge_.cancel();
    index_ = index;
    done_ = 0;
    const State& start = *exercise().start;
    board_.set_flipped(board_.entry().policy().flips_board_for(solver()));
    board_.show({entry_.game(), exercise().start});
    enter(Phase::Solving);
    if (const auto fault = exercise().played_in_game) {
        tell({"Find a better move",
              fmt::format("In the game you played {}.", board_.view().caption(start, *fault))});
    } else {
        tell({start.seat_title(solver()) + " to move", "Find the one move that wins by force."});
    }
}

void PuzzleScreen::enter(Phase phase) {
    phase_ = phase;
    const auto waiting =
        phase == Phase::Replying ? BoardPresenter::Access::Soon : BoardPresenter::Access::Closed;
    board_.set_access(phase == Phase::Solving ? BoardPresenter::Access::Open : waiting);
    desk_.redraw();
}

void PuzzleScreen::tell(Notice notice) {
    notice_ = std::move(notice);
    desk_.redraw();
}

void PuzzleScreen::play(Move move) {
    Match next = match();
    next.play(move);
    board_.show_last_move(next);
}

void PuzzleScreen::update() {
    if (const auto reaction = board_.update(); reaction && reaction->move) {
        attempt(*reaction->move);
    } else if (phase_ == Phase::Replying && board_.has_rested(pause_before_reply)) {
        follow_solution();
    } else if (phase_ == Phase::Judging && judge_.is_ready() && !board_.is_animating()) {
        hear_verdict(judge_.take().value());
    } else if (phase_ == Phase::Refuting && board_.has_rested(pause_before_reply)) {
        play(refutation_);
        enter(Phase::TakingBack);
    } else if (phase_ == Phase::TakingBack &&
               board_.has_rested(time_to_see_refutation * desk_.speed())) {
        take_back();
    }
}

void PuzzleScreen::attempt(Move move) {
    if (move == exercise().solution.at(done_)) {
        tell({"Right", "Keep going."});
        follow_solution();
        return;
    }
    judge_.start([&entry = entry_, at = match(), move](const std::stop_token& stop) {
        constexpr Effort effort = 100;
        return entry.make_analyst()->compare(at, move, effort, stop);
    });
    play(move);
    enter(Phase::Judging);
}

void PuzzleScreen::follow_solution() {
    play(exercise().solution.at(done_++));
    if (done_ == exercise().solution.size()) {
        succeed(exercise().explanation);
    } else {
        enter(match().state().turn().seat == solver() ? Phase::Solving : Phase::Replying);
    }
}

void PuzzleScreen::hear_verdict(const Comparison& comparison) {
    const State& before = *match().state_at(done_);
    const View& view = board_.view();
    if (exercise().accepts(done_, comparison)) {
        succeed(fmt::format("That is as good as {}.",
                            view.caption(before, exercise().solution.at(done_))));
        return;
    }
    const bool had_to_win = done_ == 0 && !exercise().played_in_game;
    std::string text = fmt::format("{} {}.", view.caption(before, comparison.played.move),
                                   had_to_win ? "does not win" : "is not good enough");
    const State& after = match().state();
    const std::vector<Move>& line = comparison.played.line;
    const bool has_answer = line.size() > 1 && !match().outcome() && after.turn().seat != solver();
    if (has_answer) {
        refutation_ = line[1];
        text += fmt::format(" {} answers {}.", after.seat_title(after.turn().seat),
                            view.caption(after, refutation_));
    }
    desk_.play(Sound::Illegal);
    tell({"Try again", text, Notice::Mood::Bad});
    enter(has_answer ? Phase::Refuting : Phase::TakingBack);
}

void PuzzleScreen::take_back() {
    Match back = match();
    back.go_to(done_);
    board_.show(back);
    enter(Phase::Solving);
}

void PuzzleScreen::succeed(const std::string& moral) {
    const auto note = [position = exercise().start->text(),
                       name = set().name](PuzzleProgress& progress) {
        progress.solved.insert(position);
        progress.set = name;
    };
    note(progress_);
    change_progress(desk_, entry_.game(), note);

    desk_.play(Sound::Win);
    const bool is_last = set().solved_count(progress_) == set().exercises.size();
    tell({is_last ? "All solved" : "Solved", moral, Notice::Mood::Good});
    enter(Phase::Solved);
}

void PuzzleScreen::give_hint() {
    const bool is_nudge = board_.suggestions().empty();
    const Move move = exercise().solution.at(done_);
    board_.suggest({{.move = move, .is_nudge = is_nudge}});
    tell({"Hint", is_nudge
                      ? "Look here. Ask again to see the move."
                      : fmt::format("Play {}.", board_.view().caption(match().state(), move))});
}

void PuzzleScreen::look_at(std::size_t ply) {
    if (phase_ == Phase::Solved) {
        Match shown = match();
        shown.go_to(ply);
        board_.show(shown);
    }
}

std::vector<Action> PuzzleScreen::actions() {
    using enum Action::Place;
    const std::size_t count = set().exercises.size();
    const std::size_t ply = match().ply();
    const bool has_puzzle = phase_ != Phase::Empty;
    const bool is_solved = phase_ == Phase::Solved;
    const auto again = [this] { open(index_); };
    const auto hint = [this] { give_hint(); };
    const auto next = [this] { open(set().unsolved_from(index_ + 1, progress_)); };
    const auto previous = [this, count] { open((index_ + count - 1) % count); };
    const auto next_set = [this] { choose_set((set_index_ + 1) % sets_.size()); };
    const auto step_back = [this, ply] { look_at(ply - 1); };
    const auto step_on = [this, ply] { look_at(ply + 1); };
    return {
        {"Start again", Buttons, Icon::Undo, {{SDLK_u}}, again, match().length() > 0},
        {"Hint", Buttons, Icon::Bulb, {{SDLK_h}}, hint, phase_ == Phase::Solving},
        {"Another puzzle", Buttons, Icon::Right, {{SDLK_n}}, next, has_puzzle},
        back_to_game_action(navigator_),
        board_.flip_action(),
        {"Previous puzzle", Menu, Icon::None, {{SDLK_b}}, previous, has_puzzle},
        {"Next set of puzzles", Menu, Icon::None, {{SDLK_g}}, next_set, sets_.size() > 1},
        {"Previous move", KeyOnly, Icon::None, {{SDLK_PAGEUP}}, step_back, is_solved && ply > 0},
        {"Next move", KeyOnly, Icon::None, {{SDLK_PAGEDOWN}}, step_on, is_solved},
    };
}

bool PuzzleScreen::go_back() {
    // Escape first puts down a piece that has been picked up.
    if (!board_.view().selection().empty()) {
        return false;
    }
    navigator_.leave();
    return true;
}

void PuzzleScreen::draw_sets(Ui& ui, Rect& rect, bool is_roomy) {
    std::vector<SetProgress> rows(sets_.size());
    std::ranges::transform(sets_, rows.begin(), [this](const ExerciseSet& each) {
        return SetProgress{tr(each.title), each.solved_count(progress_), each.exercises.size()};
    });
    const Picker picker{"Set", static_cast<int>(set_index_), 0, static_cast<int>(rows.size()) - 1,
                        [this](int index) { choose_set(static_cast<std::size_t>(index)); }};
    (is_roomy ? draw_set_list : draw_set_stepper)(ui, rect, rows, picker);
}

void PuzzleScreen::draw_panel(Ui& ui, Rect rect) {
    const bool is_roomy = is_roomy_panel(ui, rect);
    draw_trip_heading(ui, rect, "Puzzles", navigator_);
    draw_sets(ui, rect, is_roomy && rect.width >= ui.px(280));
    if (phase_ != Phase::Empty) {
        const bool is_known = progress_.solved.contains(exercise().start->text());
        const std::string place = fmt::format("Puzzle {} of {}{}", index_ + 1,
                                              set().exercises.size(), is_known ? ", solved" : "");
        const bool is_waited_for = phase_ == Phase::Solving && rect.width >= ui.px(280);
        draw_seat_cards(ui, rect, board_, {{solver(), place, is_waited_for ? "Your move" : ""}});
    }
    if (phase_ == Phase::Solved) {
        draw_button(ui, rect.cut_bottom(ui.px(40)),
                    {"Next puzzle", [this] { open(set().unsolved_from(index_ + 1, progress_)); },
                     Icon::None, Button::Style::Primary, "Next puzzle (Enter)"});
        ui.set_default("Next puzzle");
        rect.cut_bottom(ui.px(8));
    }
    draw_notice(ui, rect.cut_top(ui.px(120)), notice_);
    rect.cut_top(ui.px(8));
    if (phase_ != Phase::Empty) {
        const std::size_t listed = phase_ == Phase::Solved ? match().length() : match().ply();
        move_list_.draw(ui, rect, board_, listed, [this](std::size_t ply) { look_at(ply); });
    }
}

}  // namespace parlor::app::ui
