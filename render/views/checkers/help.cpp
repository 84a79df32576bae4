#include "render/views/checkers/help.hpp"

#include "engine/core/translation.hpp"

namespace parlor::render::views::checkers {

Help help() {
    std::vector<Rule> rules{
        {.heading = tr_later("Step forward"),
         .text = tr_later(
             "Black moves first. A man steps one square diagonally forward. You win when the "
             "other side has no piece, or no move, left."),
         .suggestion = "11-15"},
        {.heading = tr_later("Jump when you can"),
         .text = tr_later(
             "Jump over a piece to the empty square behind it, and it is taken. If you can "
             "capture you must, and the same piece jumps on while it can."),
         .position = "B:W14,23,29,30:B2,3,9",
         .suggestion = "9x18x27"},
        {.heading = tr_later("Get a king"),
         .text = tr_later(
             "A man that reaches the far row is crowned, which ends the turn. A king steps and "
             "jumps backwards as well as forwards."),
         .position = "B:W20,26:B3,K31",
         .suggestion = "31x22"},
        {.heading = tr_later("Draws"),
         .text = tr_later(
             "The game is drawn by agreement, when a position comes up for the third time, or "
             "after 40 moves each with no capture and no move by a man."),
         .position = "B:WK28:BK5"},
    };
    return {tr_later("Click a piece, then a dot, to step diagonally forward. Jump the other side's "
                     "pieces to take them. Take them all to win."),
            std::move(rules)};
}

}  // namespace parlor::render::views::checkers
