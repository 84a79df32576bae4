#pragma once

#include <functional>

#include "app/session/background_task.hpp"
#include "app/ui/board/board_presenter.hpp"
#include "app/ui/services/overlay.hpp"
#include "engine/search/review.hpp"

namespace parlor::app::ui {

/// Checks a move that a person makes, and offers to take back a blunder before it is answered.
class Coach {
public:
    Coach(OverlayHost& overlays, BoardPresenter& board, std::function<void()> take_back,
          const std::function<void()>& wake);

    /// `move` is about to be played in the match.
    void check(const Match& match, Move move);
    /// The reply waits while this holds.
    [[nodiscard]] bool is_checking() const { return verdict_.is_pending(); }
    /// Gives the warning, if one is ready.
    void warn();
    void cancel() { verdict_.cancel(); }

private:
    struct Verdict {
        MoveReview review;
        /// What punishes a blunder, if an opponent moves next.
        std::optional<Move> reply{};
    };

    OverlayHost& overlays_;
    BoardPresenter& board_;
    std::function<void()> take_back_;
    BackgroundTask<Verdict> verdict_;
};

}  // namespace parlor::app::ui
