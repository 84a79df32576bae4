#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/session/background_task.hpp"
#include "app/ui/board/board_presenter.hpp"

namespace parlor::app::ui {

/// Gives a hint in two steps, the piece and then the move, and finds the reason in the background.
class Hinter {
public:
    Hinter(BoardPresenter& board, const std::function<void()>& wake)
        : board_{board}, finder_{wake} {}

    /// Marks the first move of `line` on the board. The rest is the play that should follow, if
    /// that is known.
    void give(std::vector<Move> line);
    /// The words for the hint, once for each step, as soon as its reason is known. They are dropped
    /// if the board has moved on.
    [[nodiscard]] std::optional<std::string> take_words();
    void cancel() { finder_.cancel(); }

private:
    BoardPresenter& board_;
    std::string reason_;
    bool owes_words_ = false;
    BackgroundTask<std::string> finder_;
};

}  // namespace parlor::app::ui
