#pragma once

#include <memory>
#include <optional>

#include "app/ui/screens/common/navigator.hpp"
#include "app/ui/screens/common/screen.hpp"
#include "app/ui/screens/study/analysis_tool.hpp"
#include "app/ui/screens/study/drill_tool.hpp"
#include "app/ui/screens/study/games_tool.hpp"
#include "app/ui/screens/study/openings_tool.hpp"
#include "app/ui/screens/study/review_tool.hpp"
#include "app/ui/screens/study/study_file.hpp"

namespace parlor::app::ui {

/// A game to step through, branch from and write in, with one tool at a time above its moves.
class StudyScreen final : public Screen {
public:
    /// `level` is the computer's, if the person plays on from here.
    StudyScreen(Services& services, Navigator& navigator, ReferenceGames& reference,
                const CatalogEntry& entry, StudyRequest request, int level);

    [[nodiscard]] const Study& study() const { return editor_.study(); }
    [[nodiscard]] const ReviewTool& review() const { return *review_; }

    [[nodiscard]] BoardPresenter& board() override { return board_; }
    void update() override;
    void suspend() override;
    [[nodiscard]] std::vector<Action> actions() override;
    void draw_panel(Ui& ui, Rect rect) override;
    void draw_heading(Ui& ui, Rect row) override;
    bool step(int direction) override;
    bool go_back() override;
    [[nodiscard]] std::string status() const override;
    [[nodiscard]] float least_panel_height() const override { return 240; }
    [[nodiscard]] std::string return_label() const override;
    [[nodiscard]] std::filesystem::path file() const override;
    [[nodiscard]] Record record() override { return editor_.record(); }
    [[nodiscard]] std::shared_ptr<SharedOrigin> origin() const override { return editor_.origin(); }

private:
    [[nodiscard]] Tool* tool();
    /// Those that this study has, with their names.
    [[nodiscard]] std::vector<std::pair<StudyTool, std::string>> tools() const;
    void choose_tool(StudyTool tool);
    [[nodiscard]] std::unique_ptr<ReviewTool> new_review(std::vector<Seat> own_seats);
    /// Another game is on the board, and `review` belongs to it.
    void restart_tools(std::unique_ptr<ReviewTool> review);
    void look_at_reference_game(const Collection::Visit& visit);
    void return_from_reference_game();
    void start_drill();
    void stop_drill();
    [[nodiscard]] BoardPresenter::Access access() const;
    void draw_tool_choice(Ui& ui, const Rect& row);
    void act_on(const Reaction& reaction);
    /// Empty unless the game is unfinished, names two people, and is not in play already.
    [[nodiscard]] std::optional<Action> resume_action();

    Services& services_;
    Toasts& toasts_;
    Navigator& navigator_;
    ReferenceGames& reference_;
    int level_;
    bool is_of_played_game_;
    ProgressSaver puzzles_;
    BoardPresenter board_;
    StudyEditor editor_;
    StudyFile file_;
    /// The person's own study, while they look at a reference game.
    std::optional<OpenStudy> set_aside_;
    TreePanel tree_panel_;
    bool is_new_ = true;

    ToolContext context_;
    StudyTool tool_;
    AnalysisTool analysis_{context_};
    std::unique_ptr<ReviewTool> review_;
    /// The review of the study that is set aside. It goes on in the background.
    std::unique_ptr<ReviewTool> review_set_aside_;
    std::optional<GamesTool> games_;
    OpeningsTool openings_;
    /// While there is a drill, it takes the place of the tools and hides the moves.
    std::optional<DrillTool> drill_;
};

}  // namespace parlor::app::ui
