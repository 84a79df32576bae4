#pragma once

#include "app/session/background_task.hpp"
#include "app/session/mailbox.hpp"
#include "app/ui/screens/study/tool.hpp"
#include "engine/search/analyst.hpp"

namespace parlor::app::ui {

/// The winning chances and the three best lines, deepening for as long as the position is shown.
class AnalysisTool final : public Tool {
public:
    explicit AnalysisTool(ToolContext context);

    void update() override;
    void suspend() override;
    void draw(Ui& ui, Rect& rect) override;
    [[nodiscard]] std::vector<Suggestion> suggestions() const override;

private:
    void draw_line(Ui& ui, Rect row, const Decision& line) const;

    ToolContext context_;
    std::unique_ptr<Analyst> analyst_;
    /// The text of the state being analysed.
    std::string position_text_;
    Analysis analysis_;
    Mailbox<Analysis> progress_;
    BackgroundTask<bool> worker_;
};

}  // namespace parlor::app::ui
