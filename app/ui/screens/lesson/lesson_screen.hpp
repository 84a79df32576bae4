#pragma once

#include <optional>
#include <vector>

#include "app/lessons/course.hpp"
#include "app/ui/screens/common/course_saver.hpp"
#include "app/ui/screens/common/notice_list.hpp"

namespace parlor::app::ui {

/// The lessons of one kind of game, played step by step on the board.
class LessonScreen final : public Screen {
public:
    /// It begins with the lesson at `index`.
    LessonScreen(Services& services, Navigator& navigator, const GameKind& kind,
                 std::vector<Lesson> lessons, std::size_t index);

    [[nodiscard]] const Lesson& lesson() const { return lessons_.at(index_); }
    [[nodiscard]] const LessonStep& current_step() const { return lesson().steps.at(step_index_); }

    [[nodiscard]] BoardPresenter& board() override { return board_; }
    void update() override;
    void suspend() override {}
    [[nodiscard]] std::vector<Action> actions() override;
    void draw_heading(Ui& ui, Rect row) override {
        draw_screen_heading(ui, row, tr(lesson().title), navigator_);
    }
    [[nodiscard]] float least_panel_height() const override { return 176; }
    void draw_panel(Ui& ui, Rect rect) override;
    [[nodiscard]] std::string status() const override;

private:
    enum class Phase : std::uint8_t {
        Answering,
        /// A wrong move is on the board for a moment.
        TakingBack,
        /// The answer was right, and the step's replies are being played.
        Replying,
        /// There is something to read before the next step.
        Reading,
        Finished,
    };

    [[nodiscard]] bool has_paused(Seconds pause) const {
        return !overlays_.is_open() && board_.has_been_still_for(pause);
    }
    [[nodiscard]] bool is_last_step() const { return step_index_ + 1 == lesson().steps.size(); }
    [[nodiscard]] Notice task() const;

    void open(std::size_t index);
    void begin_step(std::size_t index);
    void enter(Phase phase, std::optional<Notice> feedback = {});
    void play(Move move);
    void attempt(Move move);
    void take_back();
    void reply();
    void end_step();
    void give_hint();
    void draw_way_on(Ui& ui, const Rect& rect);

    FrameClock& clock_;
    const OverlayHost& overlays_;
    const SoundPlayer& sounds_;
    Navigator& navigator_;
    CourseSaver saver_;
    std::vector<Lesson> lessons_;
    std::size_t index_ = 0;
    std::size_t step_index_ = 0;
    std::size_t replies_played_ = 0;

    BoardPresenter board_;
    Phase phase_ = Phase::Reading;
    std::optional<Notice> feedback_;
    Scroller scroller_;
};

}  // namespace parlor::app::ui
