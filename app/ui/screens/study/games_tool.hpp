#pragma once

#include <memory>

#include "app/session/background_task.hpp"
#include "app/session/explorer.hpp"
#include "app/ui/screens/study/tool.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// The games of the open file that reached this position, and how each next move scored.
class GamesTool final : public Tool {
public:
    /// `list_games` opens the list of those games.
    GamesTool(ToolContext context, std::shared_ptr<const Collection> collection,
              std::function<void()> list_games);

    void update() override;
    void suspend() override;
    void draw(Ui& ui, Rect& rect) override;

private:
    struct Findings {
        std::size_t games = 0;
        std::vector<Continuation> moves{};
    };

    void draw_move(Ui& ui, Rect row, const Continuation& next) const;

    ToolContext context_;
    std::shared_ptr<const Collection> collection_;
    std::function<void()> list_games_;
    std::string position_text_;
    Options options_;
    Findings findings_;
    Scroller scroller_;
    BackgroundTask<Findings> searcher_;
};

}  // namespace parlor::app::ui
