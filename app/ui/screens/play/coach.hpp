#pragma once

#include <functional>

#include "app/session/background.hpp"
#include "app/ui/board/board_presenter.hpp"
#include "engine/search/review.hpp"

namespace parlor::app::ui {

/// If the settings ask for it, looks over each move that a person makes, and offers to take back a
/// blunder before it is answered.
class Coach {
public:
    Coach(Desk& desk, BoardPresenter& board, std::function<void()> take_back);

    /// `move` is about to be played in the match.
    void look_at(const Match& match, Move move);
    /// The reply waits while this holds.
    [[nodiscard]] bool is_looking() const { return verdict_.is_pending(); }
    /// Gives the warning, if one is ready.
    void speak();
    void cancel() { verdict_.cancel(); }

private:
    struct Verdict {
        MoveReview review;
        /// What punishes a blunder, if an opponent moves next.
        std::optional<Move> reply{};
    };

    Desk& desk_;
    BoardPresenter& board_;
    std::function<void()> take_back_;
    Background<Verdict> verdict_;
};

}  // namespace parlor::app::ui
