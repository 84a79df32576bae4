#pragma once

#include <utility>

#include "app/review/review_notes.hpp"
#include "app/session/background_task.hpp"
#include "app/session/mailbox.hpp"
#include "app/ui/screens/common/progress_saver.hpp"
#include "app/ui/screens/study/tool.hpp"
#include "app/ui/screens/study/tree_panel.hpp"
#include "app/ui/services/services.hpp"
#include "engine/search/review.hpp"

namespace parlor::app::ui {

/// Goes through the main line in the background, then shows the graph and each error. The person
/// can try again from there, and keep the review in the study.
class ReviewTool final : public Tool {
public:
    /// The mistakes of `own_seats` become puzzles.
    ReviewTool(ToolContext context, Services& services, const ProgressSaver& puzzles,
               std::vector<Seat> own_seats);

    void update() override;
    void suspend() override;
    void draw(Ui& ui, Rect& rect) override;
    [[nodiscard]] std::vector<Suggestion> suggestions() const override;
    [[nodiscard]] std::vector<Action> actions() override;
    bool intercept(Move move) override;

    /// Returns whether the person was trying a move again.
    bool stop_trying() { return std::exchange(trying_from_, std::nullopt).has_value(); }

    /// The errors found so far.
    [[nodiscard]] const TreePanel::Grades& grades() const { return grades_; }
    [[nodiscard]] bool is_complete() const {
        return match_ && !reviewer_.is_pending() && review_.moves.size() == match_->length();
    }

private:
    void start(std::vector<Study::Id> line, bool is_deep);
    void set_review(Review review);
    void judge_attempt(const MoveReview& verdict);
    void go_to_next_error();
    [[nodiscard]] ReviewNotes notes() const;
    /// For the error that is described.
    [[nodiscard]] std::vector<Action> error_actions();
    [[nodiscard]] std::vector<Action> game_actions();
    [[nodiscard]] Action next_error_action();
    /// For a game that was not played here. It asks which side was the person's.
    [[nodiscard]] Action puzzles_action();
    void make_puzzles(Seat own_seat);

    /// How many moves of the reviewed line lead to the current node, if it is on that line.
    [[nodiscard]] std::optional<std::size_t> step() const;
    /// The error in one of whose lines the current node lies, if it is off the reviewed line.
    [[nodiscard]] std::optional<std::size_t> error_of_variation() const;
    /// Which move is described: an error that is shown from the position before it or in one of its
    /// lines, or else the move that led here.
    [[nodiscard]] std::optional<std::size_t> described_ply() const;
    void show_error(std::size_t ply);
    [[nodiscard]] std::pair<std::string, Color> heading() const;
    void draw_chances(Ui& ui, const Rect& rect);
    void draw_buttons(Ui& ui, const Rect& row);

    ToolContext context_;
    Toasts& toasts_;
    OverlayHost& overlays_;
    const SoundPlayer& sounds_;
    const ProgressSaver& puzzles_;
    std::vector<Seat> own_seats_;
    /// The reviewed line, starting with the root.
    std::vector<Study::Id> line_;
    std::optional<Match> match_;
    int revision_ = -1;
    bool is_deep_ = false;
    Review review_;
    TreePanel::Grades grades_;

    /// The error that the board stands before, with the better move drawn.
    std::optional<std::size_t> shown_error_;
    /// The node from which the person is trying again, the move that they tried, and what was said.
    std::optional<Study::Id> trying_from_;
    Move attempt_;
    std::string feedback_;
    Scroller remarks_scroller_;

    Mailbox<Review> progress_;
    BackgroundTask<Review> reviewer_;
    BackgroundTask<MoveReview> judge_;
};

}  // namespace parlor::app::ui
