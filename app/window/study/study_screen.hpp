#pragma once

#include <memory>

#include "app/window/navigator.hpp"
#include "app/window/screens/game_keeper.hpp"
#include "app/window/study/analysis_tool.hpp"
#include "app/window/study/collection_dialog.hpp"
#include "app/window/study/games_tool.hpp"
#include "app/window/study/review_tool.hpp"

namespace parlor {

/// A game to step through, branch from and write in, with one tool at a time above its moves. Once
/// it has been edited it is kept in the library.
class StudyScreen final : public Screen {
public:
    /// `level` is the computer's, if the person plays on from here.
    StudyScreen(Desk& desk, Navigator& navigator, const CatalogEntry& entry, StudyRequest request,
                int level);

    [[nodiscard]] const Study& study() const { return study_; }
    [[nodiscard]] const ReviewTool& review() const { return *review_; }

    [[nodiscard]] Stage& stage() override { return stage_; }
    void update() override;
    void suspend() override;
    [[nodiscard]] std::vector<Action> actions() override;
    void draw_panel(Ui& ui, Rect rect) override;
    bool go_back() override;
    [[nodiscard]] std::string status() const override;
    [[nodiscard]] Record record() override {
        return record_of(stage_.entry(), study_.transcript());
    }

private:
    [[nodiscard]] Workbench bench();
    [[nodiscard]] Tool* tool();
    void choose_tool(StudyTool tool);

    void go_to(Study::Id node);
    void play(Move move);
    void act_on(const Reaction& reaction);
    void edit(const std::function<void()>& change);
    void keep_if_edited();

    void write_comment();
    void write_tags();
    void list_games();
    void open_game(const Collection::Visit& visit);

    [[nodiscard]] std::vector<Action> stepping_actions();
    void draw_heading(Ui& ui, Rect& rect);

    Desk& desk_;
    Navigator& navigator_;
    int level_;
    Study study_;
    Stage stage_;
    TreePanel tree_panel_;

    std::optional<GameKeeper> keeper_;
    int kept_revision_ = 0;
    std::filesystem::path file_;
    std::optional<Browsing> browsing_;
    bool is_new_ = true;

    StudyTool tool_;
    AnalysisTool analysis_;
    std::optional<ReviewTool> review_;
    std::optional<GamesTool> games_;
};

}  // namespace parlor
