#pragma once

#include <functional>
#include <vector>

#include "app/ui/board/board_presenter.hpp"
#include "render/widgets/scroller.hpp"

namespace parlor::app::ui {

/// One move with the roll that led to it, or a roll that moved nothing.
struct ListedMove {
    /// The plies from `first` up to `end`.
    std::size_t first;
    std::size_t end;
    /// Empty where it goes on under the number before.
    std::optional<int> number;
};

/// The entries for the first `length` moves of `match`.
[[nodiscard]] std::vector<ListedMove> listed_moves(const Match& match, std::size_t length);

/// The moves of a game in words, one to a row. Pointing at a row shows its move on the board.
class MoveList {
public:
    /// Lists the first `length` moves of the board's match and marks the one that it shows. A click
    /// calls `go_to` with the number of moves up to the end of that row.
    void draw(Ui& ui, const Rect& rect, BoardPresenter& board, std::size_t length,
              const std::function<void(std::size_t)>& go_to);

private:
    Scroller scroller_;
    /// The list follows the game, but only when the game moves: otherwise it could not be scrolled.
    std::optional<std::pair<std::size_t, float>> followed_;
};

}  // namespace parlor::app::ui
