#pragma once

#include <algorithm>

#include "engine/checkers/game.hpp"
#include "engine/checkers/tables/distances.hpp"
#include "engine/checkers/tables/material.hpp"
#include "engine/checkers/tables/tables.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers::endgame {

/// Each position of the split is as likely as any other, with either colour to move.
inline Position random_position(Split split, Random& random) {
    while (true) {
        Position position{.mover = random.percent(50) ? Side::Black : Side::White};
        for (int piece = 0; piece < split.pieces(); ++piece) {
            const SquareSet square = SquareSet::numbered(random.between(1, square_count));
            const Side side = piece < split.mover ? position.mover : other(position.mover);
            const bool is_king = random.percent(50);
            if ((is_king || (crowning_row(side) & square).empty()) &&
                !(position.vacant() & square).empty()) {
                position.pieces(side) |= square;
                position.kings |= is_king ? square : SquareSet{};
            }
        }
        if (Split::of(position) == split) {
            return position;
        }
    }
}

inline Position random_position(int pieces, Random& random) {
    const int ours = random.between(1, pieces - 1);
    return random_position(Split{ours, pieces - ours}, random);
}

inline Match match_at(const Position& position) {
    return {game(), std::make_shared<CheckersState>(position)};
}

/// What the verdict must be, given those after each move.
inline Verdict verdict_by_look_ahead(const EndgameTables& tables, const Position& position) {
    Verdict best = Verdict::Loss;
    for (const Route& route : legal_routes(position)) {
        best = std::max(best, opposite(tables.verdict(position.after(route)).value()));
    }
    return best;
}

}  // namespace parlor::checkers::endgame
