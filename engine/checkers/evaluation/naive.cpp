#include "engine/checkers/evaluation/naive.hpp"

#include "engine/checkers/score.hpp"

namespace parlor::checkers {
namespace {

constexpr int king_value = 132;
constexpr int flying_king_value = 270;
constexpr int row_bonus = 3;
constexpr int double_corner_refuge_bonus = 12;
/// For each square between a king of the stronger side and the nearest enemy piece.
constexpr int chase_penalty = 3;
/// With fewer pieces than this, the leader's kings chase the enemy, and trades suit it.
constexpr int endgame_pieces = 11;
constexpr int trade_bonus = 12;

/// Each is a square on a back row and one on the side, with a light corner between them.
SquareSet double_corners(const Geometry& board) {
    SquareSet corners{};
    for (const int index : {0, board.width() / 2}) {
        corners |= SquareSet{board.square_with_index(index)} |
                   SquareSet{board.square_with_index(board.square_count() - 1 - index)};
    }
    return corners;
}

/// The sum of the rows that the men have advanced.
int advancement(const Position& position, Side side) {
    int rows = 0;
    for (const Square square : position.men(side)) {
        rows += position.geometry().rows_advanced(side, square);
    }
    return rows;
}

/// How many king's steps the kings of `side` are from the nearest enemy, added up.
int chase_distance(const Position& position, Side side) {
    SquareSet hunters = position.pieces(side) & position.kings;
    SquareSet reached = position.pieces(other(side));
    int total = 0;
    while (!hunters.empty() && !reached.empty()) {
        total += hunters.size();
        reached |= position.geometry().neighbors(reached);
        hunters -= reached;
    }
    return total;
}

int worth(const Position& position, Side side) {
    const SquareSet men = position.men(side);
    const int king = position.rules().kings_fly ? flying_king_value : king_value;
    return man_value * men.size() + king * (position.pieces(side) - men).size() +
           row_bonus * advancement(position, side);
}

/// What helps the side with more pieces to finish the game, for that side.
int endgame_bonus(const Position& position, Side leader) {
    const SquareSet sheltered =
        position.pieces(other(leader)) & position.kings & double_corners(position.geometry());
    return trade_bonus * (endgame_pieces - position.piece_count()) -
           chase_penalty * chase_distance(position, leader) -
           double_corner_refuge_bonus * sheltered.size();
}

}  // namespace

int naive_score(const Position& position) {
    const Side us = position.mover;
    const Side them = other(us);
    const int piece_lead = position.pieces(us).size() - position.pieces(them).size();
    const int score = worth(position, us) - worth(position, them);
    if (piece_lead == 0 || position.piece_count() >= endgame_pieces) {
        return score;
    }
    return score + (piece_lead > 0 ? endgame_bonus(position, us) : -endgame_bonus(position, them));
}

}  // namespace parlor::checkers
