#include "engine/checkers/evaluation/naive.hpp"

#include "engine/checkers/score.hpp"

namespace parlor::checkers {
namespace {

constexpr int king_value = 132;
constexpr int row_bonus = 3;
constexpr int double_corner_refuge_bonus = 12;
/// For each square between a king of the stronger side and the nearest enemy piece.
constexpr int chase_penalty = 3;
/// With fewer pieces than this, the leader's kings chase the enemy, and trades suit it.
constexpr int endgame_pieces = 11;
constexpr int trade_bonus = 12;

constexpr SquareSet double_corners = SquareSet::numbered(1, 5, 28, 32);

/// The sum of the rows that the men have advanced, counted a binary digit at a time.
int advancement(SquareSet men, Side side) {
    constexpr SquareSet fours = SquareSet::range(17, 32);
    constexpr SquareSet twos = SquareSet::range(9, 16) | SquareSet::range(25, 32);
    constexpr SquareSet ones = SquareSet::range(5, 8) | SquareSet::range(13, 16) |
                               SquareSet::range(21, 24) | SquareSet::range(29, 32);
    const int rows = 4 * (men & fours).size() + 2 * (men & twos).size() + (men & ones).size();
    return side == Side::Black ? rows : 7 * men.size() - rows;
}

/// How many king's steps the kings of `side` are from the nearest enemy, added up.
int chase_distance(const Position& position, Side side) {
    SquareSet hunters = position.pieces(side) & position.kings;
    SquareSet reached = position.pieces(other(side));
    int total = 0;
    while (!hunters.empty() && !reached.empty()) {
        total += hunters.size();
        reached |= reached.shifted(Direction::UpLeft) | reached.shifted(Direction::UpRight) |
                   reached.shifted(Direction::DownLeft) | reached.shifted(Direction::DownRight);
        hunters -= reached;
    }
    return total;
}

int worth(const Position& position, Side side) {
    const SquareSet men = position.men(side);
    return man_value * men.size() + king_value * (position.pieces(side) - men).size() +
           row_bonus * advancement(men, side);
}

/// What helps the side with more pieces to finish the game, for that side.
int endgame_bonus(const Position& position, Side leader) {
    const SquareSet sheltered = position.pieces(other(leader)) & position.kings & double_corners;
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
