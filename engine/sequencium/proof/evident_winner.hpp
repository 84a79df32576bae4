#pragma once

#include <optional>

#include "engine/sequencium/proof/proof_position.hpp"

namespace parlor::sequencium {

/// A value that a side reaches in its next turn, whatever the opponent does.
template <typename Set>
[[nodiscard]] int assured_value(const ProofPosition<Set>& position, Seat side,
                                const ProofBoard<Set>& board) {
    const auto& standing = position[side];
    const bool is_mover = side == position.mover();
    int blockable = is_mover ? 0 : position.moves_left();
    for (const auto& offer : standing.offers.all()) {
        blockable -= offer.cells.size();
        if (blockable < 0) {
            const bool goes_on =
                is_mover && position.moves_left() > 1 &&
                !(board.neighbours(offer.cells.first()) & position.disputed()).empty();
            return std::max(standing.secured, offer.value + (goes_on ? 1 : 0));
        }
    }
    return standing.secured;
}

/// How many of `cells` a side gets if both sides take nothing else.
template <typename Set>
[[nodiscard]] int share_of_cells(const ProofPosition<Set>& position, Seat side, int cells,
                                 int turn_length) {
    int share = 0;
    bool is_own_turn = side == position.mover();
    for (int moves = position.moves_left(); cells > 0; moves = turn_length) {
        share += is_own_turn ? std::min(cells, moves) : 0;
        cells -= moves;
        is_own_turn = !is_own_turn;
    }
    return share;
}

/// Whether the side that is behind has one region to hope for, and the leader can leave it too few
/// cells there just by filling those that it touches already.
template <typename Set>
[[nodiscard]] bool can_be_crowded_out(const ProofPosition<Set>& position, Seat behind,
                                      const ProofBoard<Set>& board) {
    Set starts;
    for (const auto& offer : position[behind].offers.all()) {
        starts |= offer.cells;
    }
    const Seat leader = opponent(behind);
    for (const Set region : position.regions()) {
        if ((starts - region).empty()) {
            const int touched = (region & position[leader].frontier).size();
            const int taken = share_of_cells(position, leader, touched, board.turn_length());
            return position[behind].ceiling - taken < position.target(behind);
        }
    }
    return false;
}

/// The winner, if counting cells shows it. It always does once no cell is disputed.
template <typename Set>
[[nodiscard]] std::optional<Seat> evident_winner(const ProofPosition<Set>& position,
                                                 const ProofBoard<Set>& board) {
    const Seat leader = position.leader();
    const Seat behind = opponent(leader);
    if (position[behind].offers.empty() || can_be_crowded_out(position, behind, board)) {
        return leader;
    }
    for (const Seat side : sides) {
        if (assured_value(position, side, board) >=
            position.least_to_beat(side, position[opponent(side)].ceiling)) {
            return side;
        }
    }
    return std::nullopt;
}

}  // namespace parlor::sequencium
