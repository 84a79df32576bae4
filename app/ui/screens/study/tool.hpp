#pragma once

#include <functional>
#include <vector>

#include "app/session/study.hpp"
#include "app/ui/board/board_presenter.hpp"

namespace parlor::app::ui {

/// What a study tool may see and do.
struct ToolContext {
    FrameClock& clock;
    const Study& study;
    BoardPresenter& board;
    std::function<void(Study::Id)> go_to;
    std::function<void(Move)> play;
    std::function<void(const std::function<void(MoveTree&)>&)> annotate;
};

/// One of the tools that can be shown above the moves of a study. It works only while it is chosen.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void update() = 0;
    virtual void suspend() = 0;
    /// Takes the room that it needs from the top of `rect`.
    virtual void draw(Ui& ui, Rect& rect) = 0;
    [[nodiscard]] virtual std::vector<Suggestion> suggestions() const { return {}; }
    [[nodiscard]] virtual std::vector<Action> actions() { return {}; }
    /// Sees a move made on the board before the study does. Returns whether it has dealt with it.
    virtual bool intercept(Move /*move*/) { return false; }
};

}  // namespace parlor::app::ui
