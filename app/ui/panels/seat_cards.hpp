#pragma once

#include <string>

#include "app/ui/board/board_presenter.hpp"

namespace parlor::app::ui {

struct SeatCard {
    Seat seat = Seat::First;
    /// The line under the name, such as the side or the level.
    std::string detail;
    /// "Your move", "Thinking…" or "Winner". Empty for a seat that is only waiting.
    std::string activity{};
    /// Empty in a game without clocks.
    std::string clock{};
};

void draw_seat_card(Ui& ui, const Rect& rect, const BoardPresenter& board, const SeatCard& card);

/// For a list of turns: the seat's colour, with its initial for those who cannot tell that.
void draw_seat_dot(const Ui& ui, Point centre, const BoardPresenter& board, Seat seat);

/// The view's own settings. Takes the room that it needs from the bottom of `rect`, if there is
/// enough; the menu has them too.
void draw_view_switches(Ui& ui, Rect& rect, BoardPresenter& board);

}  // namespace parlor::app::ui
