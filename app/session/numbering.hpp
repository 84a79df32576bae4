#pragma once

#include "engine/core/match.hpp"

namespace parlor::app {

/// Counts a game's moves, so that each has the same number in every list. Two seats share a number
/// for each round. With dice or more seats, each turn has its own.
struct Numbering {
    bool is_by_turns = false;
    int number = 1;
    /// Whether the move at hand is the first with this number.
    bool is_first = true;

    [[nodiscard]] static Numbering from(const State& start) {
        return {.is_by_turns = start.turn().by_chance || start.seat_names().size() > 2};
    }

    /// For the move after one that `mover` made, leaving `next` to move.
    [[nodiscard]] Numbering after(Seat mover, Seat next) const {
        const bool goes_up = is_by_turns ? next != mover : next < mover;
        return {is_by_turns, number + (goes_up ? 1 : 0), goes_up};
    }
};

/// The number of the move that is made after `ply` others.
[[nodiscard]] inline int move_number(const Match& match, std::size_t ply) {
    Numbering count = Numbering::from(*match.state_at(0));
    for (std::size_t earlier = 0; earlier < ply; ++earlier) {
        count = count.after(match.state_at(earlier)->turn().seat,
                            match.state_at(earlier + 1)->turn().seat);
    }
    return count.number;
}

}  // namespace parlor::app
