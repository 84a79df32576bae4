#pragma once

#include <algorithm>

#include <gtest/gtest.h>

#include "engine/checkers/game.hpp"
#include "engine/checkers/tables/distances.hpp"
#include "engine/checkers/tables/material.hpp"
#include "engine/checkers/tables/slices/layer.hpp"
#include "engine/checkers/tables/tables.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/position_text.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers::endgame {

/// Each position of the split is as likely as any other, with either colour to move.
inline Position random_position(Split split, Random& random, RuleSet set = RuleSet::English) {
    const Geometry& board = rules_of(set).geometry;
    while (true) {
        Position position{.mover = random.percent(50) ? Side::Black : Side::White,
                          .variant = {set}};
        for (int piece = 0; piece < split.pieces(); ++piece) {
            const SquareSet square{
                board.square_with_index(random.between(1, board.square_count()) - 1)};
            const Side side = piece < split.mover ? position.mover : other(position.mover);
            const bool is_king = random.percent(50);
            if ((is_king || (board.crowning_row(side) & square).empty()) &&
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

inline Position random_position(int pieces, Random& random, RuleSet set = RuleSet::English) {
    const int ours = random.between(1, pieces - 1);
    return random_position(Split{ours, pieces - ours}, random, set);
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

inline void expect_look_ahead_to_agree(const EndgameTables& tables, Split split, RuleSet set,
                                       int samples) {
    Random random{4};
    const std::vector<Split> turns = both_turns(split);
    std::vector<Position> positions(static_cast<std::size_t>(samples));
    std::ranges::generate(positions,
                          [&] { return random_position(random.pick(turns), random, set); });
    if (split.pieces() > most_table_pieces) {
        // In this order, each block is read from the disk only a few times.
        std::ranges::sort(positions, {}, [](const Position& position) {
            const SlicePlace place = place_of(position);
            return std::pair{place.slice, place.bit};
        });
    }
    for (const Position& position : positions) {
        ASSERT_EQ(tables.verdict(position), verdict_by_look_ahead(tables, position))
            << rules_of(set).name << ' ' << to_fen(position);
    }
}

}  // namespace parlor::checkers::endgame
