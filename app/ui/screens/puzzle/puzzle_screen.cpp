#include "app/ui/screens/puzzle/puzzle_screen.hpp"

#include <algorithm>
#include <utility>

#include "app/ui/panels/seat_cards.hpp"
#include "app/ui/screens/puzzle/set_list.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

constexpr Seconds pause_before_reply{0.4};
constexpr Seconds time_to_see_refutation{1.3};

std::string problem_heading(const Problem& problem, const std::string& side) {
    if (!problem.goal) {
        return tr("{side} to move", {{"side", side}});
    }
    return problem.goal == Verdict::Win ? tr("{side} to play and win", {{"side", side}})
                                        : tr("{side} to play and draw", {{"side", side}});
}

}  // namespace

PuzzleScreen::PuzzleScreen(Services& services, Navigator& navigator, const GameKind& kind,
                           std::optional<ExerciseSet> problems)
    : clock_{services.clock},
      toasts_{services.toasts},
      overlays_{services.overlays},
      preferences_{services.preferences},
      sounds_{services.sounds},
      navigator_{navigator},
      kind_{kind},
      saver_{services.io, services.platform.folders.data},
      progress_{saver_.load(kind, [this](const std::string& message) { warning_ = message; })},
      sets_{problems ? std::vector{*std::move(problems)} : exercise_sets(kind, progress_)},
      board_{make_board(services, kind.entry(), usual_start())},
      judge_{clock_.waker()},
      finder_{clock_.waker()} {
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
    board_.show(usual_start());
    enter(Phase::Empty);
    show_notice(
        {tr("No mistakes yet"), tr("Review a game, and your mistakes in it become puzzles here.")});
}

void PuzzleScreen::open(std::size_t index) {
    index_ = index;
    is_clean_ = true;
    restart();
}

void PuzzleScreen::restart() {
    suspend();
    done_ = 0;
    board_.set_flipped(board_.entry().policy().flips_board_for(solver()));
    board_.show({kind_.game(), exercise().start});
    if (exercise().solution.empty()) {
        prepare();
    } else {
        await_next_move();
    }
    show_notice(task());
}

void PuzzleScreen::suspend() {
    judge_.cancel();
    finder_.cancel();
    hinter_.cancel();
}

void PuzzleScreen::prepare() {
    finder_.start([&entry = kind_.entry(), at = match(),
                   problem = exercise().problem.value()](const std::stop_token& stop) {
        return find_solution(*entry.make_analyst(), at, problem, stop);
    });
    enter(Phase::Preparing);
}

void PuzzleScreen::adopt(FoundSolution found) {
    sets_.at(set_index_).exercises.at(index_).solution = std::move(found.moves);
    if (found.is_doubtful) {
        show_notice({task().heading, tr("The file gives no solution and Parlor sees no clear win, "
                                        "so its answer may be wrong.")});
    }
    await_next_move();
}

void PuzzleScreen::await_next_move() {
    enter(match().state().turn().seat == solver() ? Phase::Solving : Phase::Replying);
}

Notice PuzzleScreen::task() const {
    const std::string side = board_.names()[solver()];
    if (const auto& problem = exercise().problem) {
        return {problem_heading(*problem, side), problem->title};
    }
    if (const auto played = exercise().played_in_game) {
        return {tr("Find a better move"),
                tr("In the game, you chose to {move}.",
                   {{"move", board_.advice(*exercise().start, *played)}})};
    }
    return {tr("{side} to move", {{"side", side}}), tr("Find the one move that wins by force.")};
}

void PuzzleScreen::enter(Phase phase) {
    phase_ = phase;
    const auto waiting = phase == Phase::Replying || phase == Phase::Preparing
                             ? BoardPresenter::Access::Soon
                             : BoardPresenter::Access::Closed;
    board_.set_access(phase == Phase::Solving ? BoardPresenter::Access::Open : waiting);
    clock_.redraw();
}

void PuzzleScreen::show_notice(Notice notice) {
    notice_ = std::move(notice);
    clock_.redraw();
}

void PuzzleScreen::play(Move move) {
    Match next = match();
    next.play(move);
    board_.show_last_move(next);
}

void PuzzleScreen::update() {
    if (!warning_.empty()) {
        toasts_.warn(std::exchange(warning_, ""));
    }
    if (const auto reaction = board_.update(); reaction && reaction->move) {
        attempt(*reaction->move);
    } else if (phase_ == Phase::Replying && has_paused(pause_before_reply)) {
        follow_solution();
    } else if (finder_.is_ready()) {
        adopt(finder_.take().value());
    } else if (phase_ == Phase::Judging && judge_.is_ready() && !board_.is_animating()) {
        apply_verdict(judge_.take().value());
    } else if (phase_ == Phase::Refuting && has_paused(pause_before_reply)) {
        play(refutation_);
        enter(Phase::TakingBack);
    } else if (phase_ == Phase::TakingBack &&
               has_paused(time_to_see_refutation * preferences_.speed())) {
        take_back();
    }
    if (auto words = hinter_.take_words()) {
        show_notice({tr("Hint"), *std::move(words)});
    }
}

void PuzzleScreen::attempt(Move move) {
    if (move == exercise().solution.at(done_)) {
        show_notice({tr("Right"), tr("Keep going.")});
        follow_solution();
        return;
    }
    judge_.start([&entry = kind_.entry(), at = match(), move](const std::stop_token& stop) {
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
        await_next_move();
    }
}

void PuzzleScreen::apply_verdict(const Comparison& comparison) {
    const State& before = *match().state_at(done_);
    const std::optional<Problem>& problem = exercise().problem;
    const bool is_written = problem && problem->is_written;
    const bool is_as_good = exercise().accepts(done_, comparison);
    if (is_as_good && is_written) {
        show_notice(
            {tr("Also good"), tr("That works too, but the file has another move. Find it.")});
        enter(Phase::TakingBack);
        return;
    }
    if (is_as_good) {
        succeed(tr("That is as good as the answer, which is to {move}.",
                   {{"move", board_.advice(before, exercise().solution.at(done_))}}));
        return;
    }
    is_clean_ = false;
    const bool had_to_win = done_ == 0 && !exercise().played_in_game;
    std::string text = had_to_win ? tr("That does not win.") : tr("That is not good enough.");
    if (is_file()) {
        text = tr("That is not the solution.");
    }
    const State& after = match().state();
    const std::vector<Move>& line = comparison.played.line;
    const bool has_answer = line.size() > 1 && !match().outcome() && after.turn().seat != solver();
    if (has_answer) {
        refutation_ = line[1];
        text += ' ' + board_.told(after, refutation_) + '.';
    }
    sounds_.play(Sound::Illegal);
    show_notice({tr("Try again"), text, Notice::Tone::Bad});
    enter(has_answer ? Phase::Refuting : Phase::TakingBack);
}

void PuzzleScreen::take_back() {
    Match back = match();
    back.go_to(done_);
    board_.show(back);
    enter(Phase::Solving);
}

void PuzzleScreen::succeed(const std::string& explanation) {
    if (is_file() && !is_clean_) {
        show_notice({tr("Solved with help"), tr("It will come round again. It counts when you "
                                                "solve it with no hint and no wrong move.")});
        enter(Phase::Solved);
        return;
    }
    const auto note = [position = exercise().start->text(), is_puzzle = !is_file(),
                       name = set().name](PuzzleProgress& progress) {
        progress.solved.insert(position);
        if (is_puzzle) {
            progress.set = name;
        }
    };
    note(progress_);
    saver_.change(kind_, note);

    sounds_.play(Sound::Win);
    const bool is_last = set().solved_count(progress_) == set().exercises.size();
    show_notice({is_last ? tr("All solved") : tr("Solved"), explanation, Notice::Tone::Good});
    enter(Phase::Solved);
}

void PuzzleScreen::give_hint() {
    is_clean_ = false;
    const std::vector<Move>& solution = exercise().solution;
    hinter_.give({solution.begin() + static_cast<std::ptrdiff_t>(done_), solution.end()});
}

void PuzzleScreen::look_at(std::size_t ply) {
    if (phase_ == Phase::Solved) {
        Match shown = match();
        shown.go_to(ply);
        board_.show(shown);
    }
}

std::vector<Action> PuzzleScreen::actions() {
    const std::size_t count = set().exercises.size();
    const std::size_t ply = match().ply();
    const bool has_puzzle = phase_ != Phase::Empty;
    const bool is_solved = phase_ == Phase::Solved;
    const auto again = [this] { restart(); };
    const auto hint = [this] { give_hint(); };
    const auto next = [this] { open(set().unsolved_from(index_ + 1, progress_)); };
    const auto previous = [this, count] { open((index_ + count - 1) % count); };
    const auto next_set = [this] { choose_set((set_index_ + 1) % sets_.size()); };
    const auto step_back = [this, ply] { look_at(ply - 1); };
    const auto step_on = [this, ply] { look_at(ply + 1); };
    return {
        Action{"restart", tr("Start again"), {{SDLK_u}}, again, match().length() > 0}.in_button_row(
            Icon::Undo, tr("Again")),
        hint_action(hint, phase_ == Phase::Solving),
        Action{"skip", tr("Another puzzle"), {{SDLK_n}}, next, has_puzzle}.in_button_row(
            Icon::Right, tr("Next")),
        back_to_game_action(navigator_),
        board_.flip_action(),
        {"previous_puzzle", tr("Previous puzzle"), {{SDLK_b}}, previous, has_puzzle},
        {"next_set", tr("Next set of puzzles"), {{SDLK_g}}, next_set, sets_.size() > 1},
        previous_move_action(step_back, is_solved && ply > 0).key_only(),
        next_move_action(step_on, is_solved).key_only(),
    };
}

void PuzzleScreen::draw_sets(Ui& ui, Rect& rect, bool is_roomy) {
    std::vector<SetProgress> rows(sets_.size());
    std::ranges::transform(sets_, rows.begin(), [this](const ExerciseSet& each) {
        return SetProgress{each.name, tr(each.title), each.solved_count(progress_),
                           each.exercises.size()};
    });
    const Picker picker{"set", static_cast<int>(set_index_), 0, static_cast<int>(rows.size()) - 1,
                        [this](int index) { choose_set(static_cast<std::size_t>(index)); }};
    (is_roomy ? draw_set_list : draw_set_stepper)(ui, rect, rows, picker);
}

std::string PuzzleScreen::place() const {
    const bool is_known = progress_.solved.contains(exercise().start->text());
    const char* const of_puzzle = is_known ? tr_later("Puzzle {number} of {total}, solved")
                                           : tr_later("Puzzle {number} of {total}");
    const char* const of_problem = is_known ? tr_later("Problem {number} of {total}, solved")
                                            : tr_later("Problem {number} of {total}");
    return tr(is_file() ? of_problem : of_puzzle,
              {{"number", index_ + 1}, {"total", set().exercises.size()}});
}

std::string PuzzleScreen::activity() const {
    if (phase_ == Phase::Preparing) {
        return tr("Preparing…");
    }
    return phase_ == Phase::Solving ? tr("Your move") : "";
}

void PuzzleScreen::draw_panel(Ui& ui, Rect rect) {
    const bool is_roomy = is_roomy_panel(ui, rect);
    draw_sets(ui, rect, is_roomy && rect.width >= ui.px(280));
    if (phase_ != Phase::Empty) {
        draw_seat_card(ui, rect.cut_top(ui.px(is_roomy ? 56 : 44)), board_,
                       {solver(), place(), rect.width >= ui.px(280) ? activity() : ""});
        rect.cut_top(ui.px(is_roomy ? 8 : 4));
    }
    if (phase_ == Phase::Solved) {
        draw_default_button(ui, rect.cut_bottom(ui.px(40)), "next_puzzle",
                            is_file() ? tr("Next problem") : tr("Next puzzle"),
                            [this] { open(set().unsolved_from(index_ + 1, progress_)); });
        rect.cut_bottom(ui.px(8));
    }
    draw_notice(
        ui, rect.cut_top(std::max(ui.px(120), notice_height(ui, notice_, rect.width, ui.small()))),
        notice_);
    rect.cut_top(ui.px(8));
    if (phase_ != Phase::Empty) {
        const std::size_t listed = phase_ == Phase::Solved ? match().length() : match().ply();
        move_list_.draw(ui, rect, board_, listed, [this](std::size_t ply) { look_at(ply); });
    }
}

}  // namespace parlor::app::ui
