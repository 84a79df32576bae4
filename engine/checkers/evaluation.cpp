#include "engine/checkers/evaluation.hpp"

#include <algorithm>
#include <array>

#include "engine/checkers/moves.hpp"
#include "engine/checkers/score.hpp"

namespace parlor::checkers {
namespace {

constexpr int king_value = 132;
constexpr int central_man_bonus = 4;
constexpr int central_king_bonus = 6;
constexpr int edge_man_penalty = 3;
constexpr int edge_king_penalty = 6;
constexpr int step_bonus = 2;
constexpr int runaway_bonus = 16;
constexpr int double_corner_refuge_bonus = 12;
/// For each square between a king of the stronger side and its nearest prey.
constexpr int chase_penalty = 3;
/// A lead counts for more as the board empties, which makes the leader trade pieces.
constexpr int trade_weight = 260;
/// With fewer pieces than this, men hurry forward and kings go hunting.
constexpr int endgame_pieces = 11;

constexpr SquareSet centre = SquareSet::numbered(10, 11, 14, 15, 18, 19, 22, 23);
constexpr SquareSet side_edges = SquareSet::numbered(4, 5, 12, 13, 20, 21, 28, 29);
constexpr SquareSet double_corners = SquareSet::numbered(1, 5, 28, 32);

/// Squares given by their numbers for Black, and turned round for White.
class HomeSquares {
public:
    template <typename... Numbers>
    explicit constexpr HomeSquares(Numbers... numbers)
        : sets_{SquareSet::numbered(numbers...),
                SquareSet::numbered((square_count + 1 - numbers)...)} {}

    constexpr SquareSet operator[](Side side) const {
        return sets_[static_cast<std::size_t>(side)];
    }

private:
    std::array<SquareSet, 2> sets_;
};

/// The sum of the rows that the men have advanced, counted a binary digit at a time.
int advancement(SquareSet men, Side side) {
    constexpr SquareSet fours = SquareSet::range(17, 32);
    constexpr SquareSet twos = SquareSet::range(9, 16) | SquareSet::range(25, 32);
    constexpr SquareSet ones = SquareSet::range(5, 8) | SquareSet::range(13, 16) |
                               SquareSet::range(21, 24) | SquareSet::range(29, 32);
    const int rows = 4 * (men & fours).size() + 2 * (men & twos).size() + (men & ones).size();
    return side == Side::Black ? rows : 7 * men.size() - rows;
}

/// Men on the back row keep the enemy from crowning, as long as it has men to crown.
int back_row_guard(const Position& position, Side side) {
    constexpr HomeSquares bridge{1, 3};
    constexpr HomeSquares middle{2};
    constexpr int bridge_man_bonus = 7;
    constexpr int whole_bridge_bonus = 8;
    constexpr int middle_man_bonus = 6;
    constexpr int full_threat = 6;

    const SquareSet men = position.men(side);
    const int bridge_men = (men & bridge[side]).size();
    const int guard = bridge_man_bonus * bridge_men + (bridge_men == 2 ? whole_bridge_bonus : 0) +
                      middle_man_bonus * (men & middle[side]).size();
    return guard * std::min(position.men(other(side)).size(), full_threat) / full_threat;
}

/// Men within three steps of a crown, on a path that no enemy stands on or next to.
SquareSet runaways(const Position& position, Side side) {
    const auto one_row_back = [side](SquareSet squares) {
        return side == Side::Black
                   ? squares.shifted(Direction::DownLeft) | squares.shifted(Direction::DownRight)
                   : squares.shifted(Direction::UpLeft) | squares.shifted(Direction::UpRight);
    };
    const SquareSet safe = position.vacant() - one_row_back(position.pieces(other(side)));
    SquareSet sources{};
    SquareSet open = crowning_row(side) & safe;
    for (int steps = 0; steps < 3; ++steps) {
        sources |= one_row_back(open);
        open = one_row_back(open) & safe;
    }
    return sources & position.men(side);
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

int material(const Position& position, Side side) {
    const SquareSet men = position.men(side);
    return man_value * men.size() + king_value * (position.pieces(side) - men).size();
}

int placement(const Position& position, Side side, int piece_count) {
    const SquareSet men = position.men(side);
    const SquareSet kings = position.pieces(side) - men;
    // Early on, a side that has advanced less has more waiting moves in hand.
    constexpr int opening_pieces = 17;
    const int tempo_weight = (piece_count < endgame_pieces ? 2 : 0) -  //
                             (piece_count >= opening_pieces ? 1 : 0);
    return back_row_guard(position, side) + tempo_weight * advancement(men, side) +
           central_man_bonus * (men & centre).size() -
           edge_man_penalty * (men & side_edges).size() +
           central_king_bonus * (kings & centre).size() -
           edge_king_penalty * (kings & side_edges).size() +
           step_bonus * step_count(position, side) +
           runaway_bonus * runaways(position, side).size();
}

/// What helps the side with more pieces to finish the game, for that side.
int pursuit(const Position& position, Side leader) {
    const SquareSet sheltered = position.pieces(other(leader)) & position.kings & double_corners;
    return -chase_penalty * chase_distance(position, leader) -
           double_corner_refuge_bonus * sheltered.size();
}

}  // namespace

int evaluate(const Position& position, Judgement judgement) {
    const Side us = position.mover;
    const Side them = other(us);
    const int piece_count = (position.black | position.white).size();
    const int piece_lead = position.pieces(us).size() - position.pieces(them).size();

    int score = material(position, us) - material(position, them);
    if (piece_lead != 0 && piece_count < endgame_pieces) {
        score += piece_lead > 0 ? pursuit(position, us) : -pursuit(position, them);
    }
    if (judgement == Judgement::Naive) {
        constexpr int eagerness = 3;
        return score + eagerness * (advancement(position.men(us), us) -
                                    advancement(position.men(them), them));
    }
    return score + trade_weight * piece_lead / piece_count + placement(position, us, piece_count) -
           placement(position, them, piece_count);
}

}  // namespace parlor::checkers
