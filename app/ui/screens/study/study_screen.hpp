#pragma once

#include <map>
#include <memory>

#include "app/ui/screens/common/autosaver.hpp"
#include "app/ui/screens/common/navigator.hpp"
#include "app/ui/screens/study/analysis_tool.hpp"
#include "app/ui/screens/study/collection_dialog.hpp"
#include "app/ui/screens/study/games_tool.hpp"
#include "app/ui/screens/study/review_tool.hpp"

namespace parlor::app::ui {

/// A game to step through, branch from and write in, with one tool at a time above its moves. Once
/// it has been edited it is kept in the library.
class StudyScreen final : public Screen {
public:
    /// `level` is the computer's, if the person plays on from here.
    StudyScreen(Desk& desk, Navigator& navigator, const CatalogEntry& entry, StudyRequest request,
                int level);

    [[nodiscard]] const Study& study() const { return study_; }
    [[nodiscard]] const ReviewTool& review() const { return *review_; }

    [[nodiscard]] BoardPresenter& board() override { return board_; }
    void update() override;
    void suspend() override;
    [[nodiscard]] std::vector<Action> actions() override;
    void draw_panel(Ui& ui, Rect rect) override;
    bool go_back() override;
    [[nodiscard]] std::string status() const override { return turn_text(); }
    [[nodiscard]] bool needs_panel() const override { return tool_ != StudyTool::Moves; }
    [[nodiscard]] std::string bookmark() const override {
        return games_ ? "Back to the collection" : "";
    }
    [[nodiscard]] Record record() override {
        return record_of(board_.entry(), study_.transcript());
    }

private:
    /// A game of the file that has been edited, and left for another.
    struct SetAside {
        Study study;
        std::unique_ptr<Autosaver> keeper;
        std::shared_ptr<SharedOrigin> origin;
    };

    [[nodiscard]] ToolContext bench();
    [[nodiscard]] Tool* tool();
    void choose_tool(StudyTool tool);

    void go_to(Study::Id node);
    void play(Move move);
    void act_on(const Reaction& reaction);
    void edit(const std::function<void()>& change);
    void keep_if_edited();

    void write_comment();
    void write_tags();
    void choose_encoding();
    void list_games();
    void open_game(const Collection::Visit& visit);

    [[nodiscard]] std::vector<Action> stepping_actions();
    [[nodiscard]] std::string turn_text() const;
    void draw_heading(Ui& ui, Rect& rect);

    Desk& desk_;
    Navigator& navigator_;
    int level_;
    Study study_;
    BoardPresenter board_;
    TreePanel tree_panel_;

    std::unique_ptr<Autosaver> keeper_;
    int kept_revision_ = 0;
    Document document_;
    std::function<void(const std::string&)> reopen_;
    std::optional<Browsing> browsing_;
    std::optional<std::size_t> game_in_file_;
    std::map<std::size_t, SetAside> edited_games_;
    bool is_new_ = true;

    StudyTool tool_;
    AnalysisTool analysis_;
    std::optional<ReviewTool> review_;
    std::optional<GamesTool> games_;
};

}  // namespace parlor::app::ui
