#pragma once

#include <string>

#include "app/ui/board/board_presenter.hpp"

namespace parlor::app::ui {

struct SeatCard {
    Seat seat = Seat::First;
    /// Who sits there.
    std::string occupant;
    /// "Your move", "Thinking…" or "Wins". Empty for a seat that is only waiting.
    std::string activity{};
    /// Empty in a game without clocks.
    std::string clock{};
};

/// Takes the room that it needs from the top of `rect`.
void draw_seat_cards(Ui& ui, Rect& rect, const BoardPresenter& board,
                     const std::vector<SeatCard>& cards);

/// For a list of turns: the seat's colour, with its initial for those who cannot tell that.
void draw_seat_dot(const Ui& ui, Point centre, const BoardPresenter& board, Seat seat);

/// The view's own settings. Takes the room that it needs from the bottom of `rect`.
void draw_view_switches(Ui& ui, Rect& rect, BoardPresenter& board);

}  // namespace parlor::app::ui
