#pragma once

#include "app/session/background_task.hpp"
#include "app/session/mailbox.hpp"
#include "app/ui/screens/study/tool.hpp"
#include "engine/search/analyst.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// The winning chances and the best lines, deepening for as long as the position is shown.
class AnalysisTool final : public Tool {
public:
    explicit AnalysisTool(ToolContext context);

    void update() override;
    void suspend() override;
    void draw(Ui& ui, Rect& rect) override;
    [[nodiscard]] std::vector<Suggestion> suggestions() const override;
    [[nodiscard]] std::vector<Action> actions() override;

private:
    void start();
    void toggle_every_move();
    void toggle_unlimited();

    /// The seat from whose side the scores are given.
    [[nodiscard]] Seat point_of_view() const;
    [[nodiscard]] std::string score_text(const Decision& line) const;
    [[nodiscard]] std::string progress_text() const;
    void draw_line(Ui& ui, Rect rect, const Decision& line, float score_width) const;

    ToolContext context_;
    std::unique_ptr<Analyst> analyst_;
    /// The text of the state being analysed.
    std::string position_text_;
    bool shows_every_move_ = false;
    /// It uses all cores but one, and goes on until it is stopped.
    bool is_unlimited_ = false;
    Analysis analysis_;
    double draw_chance_ = 0;
    Scroller scroller_;
    Mailbox<Analysis> progress_;
    BackgroundTask<bool> worker_;
};

}  // namespace parlor::app::ui
