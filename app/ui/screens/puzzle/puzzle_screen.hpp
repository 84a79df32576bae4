#pragma once

#include <optional>
#include <vector>

#include "app/puzzles/problems.hpp"
#include "app/session/background_task.hpp"
#include "app/ui/panels/move_list.hpp"
#include "app/ui/screens/common/hinter.hpp"
#include "app/ui/screens/common/progress_saver.hpp"
#include "app/ui/screens/common/secondary_screen.hpp"
#include "engine/search/review.hpp"

namespace parlor::app::ui {

/// The puzzles of one kind of game and the person's own mistakes, or the problems of a file, one at
/// a time.
class PuzzleScreen final : public Screen {
public:
    /// `problems` take the place of the puzzles, and the progress in them is kept under `kind`.
    PuzzleScreen(Services& services, Navigator& navigator, const GameKind& kind,
                 std::optional<ExerciseSet> problems = {});

    [[nodiscard]] const Notice& notice() const { return notice_; }

    [[nodiscard]] BoardPresenter& board() override { return board_; }
    void update() override;
    void suspend() override;
    [[nodiscard]] std::vector<Action> actions() override;
    void draw_heading(Ui& ui, Rect row) override {
        draw_screen_heading(ui, row, is_file() ? tr("Problems") : tr("Puzzles"), navigator_);
    }
    [[nodiscard]] float least_panel_height() const override { return 240; }
    void draw_panel(Ui& ui, Rect rect) override;
    [[nodiscard]] std::string status() const override { return notice_.heading; }

private:
    enum class Phase : std::uint8_t {
        /// The set has no puzzles.
        Empty,
        /// The file gives no solution, so the analyst is looking for one.
        Preparing,
        Solving,
        /// The solution's next move is the other side's.
        Replying,
        /// The person has left the solution, and the analyst is looking at their move.
        Judging,
        /// The answer to a wrong move is about to be played.
        Refuting,
        TakingBack,
        Solved,
    };

    [[nodiscard]] bool is_file() const { return phase_ != Phase::Empty && exercise().problem; }
    [[nodiscard]] const ExerciseSet& set() const { return sets_.at(set_index_); }
    [[nodiscard]] const Exercise& exercise() const { return set().exercises.at(index_); }
    [[nodiscard]] const Match& match() const { return board_.match(); }
    [[nodiscard]] Seat solver() const { return exercise().solver(); }

    [[nodiscard]] bool has_paused(Seconds pause) const {
        return !overlays_.is_open() && board_.has_been_still_for(pause);
    }
    [[nodiscard]] Match usual_start() const {
        return new_record(kind_.entry(), {.options = kind_.options()}).match;
    }
    void choose_set(std::size_t index);
    void open(std::size_t index);
    void restart();
    void prepare();
    void adopt(FoundSolution found);
    void await_next_move();
    [[nodiscard]] Notice task() const;
    [[nodiscard]] std::string place() const;
    [[nodiscard]] std::string activity() const;
    void enter(Phase phase);
    void show_notice(Notice notice);
    void play(Move move);

    void attempt(Move move);
    void follow_solution();
    void apply_verdict(const Comparison& comparison);
    void take_back();
    void succeed(const std::string& explanation);
    void give_hint();
    void look_at(std::size_t ply);

    void draw_sets(Ui& ui, Rect& rect, bool is_roomy);

    FrameClock& clock_;
    Toasts& toasts_;
    const OverlayHost& overlays_;
    const Preferences& preferences_;
    const SoundPlayer& sounds_;
    Navigator& navigator_;
    GameKind kind_;
    ProgressSaver saver_;
    /// About the progress file. It waits for `update`, as a change of screen dismisses any message.
    std::string warning_;
    PuzzleProgress progress_;
    std::vector<ExerciseSet> sets_;
    std::size_t set_index_ = 0;
    std::size_t index_ = 0;

    BoardPresenter board_;
    Hinter hinter_{board_, clock_.waker()};
    MoveList move_list_;
    Phase phase_ = Phase::Empty;
    Notice notice_;
    /// How many moves of the solution have been played.
    std::size_t done_ = 0;
    /// No hint has been asked for and no wrong move made. Only then does a problem count.
    bool is_clean_ = true;
    Move refutation_;
    BackgroundTask<Comparison> judge_;
    BackgroundTask<FoundSolution> finder_;
};

}  // namespace parlor::app::ui
