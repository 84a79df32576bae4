#pragma once

#include <limits>
#include <unordered_map>
#include <vector>

#include "engine/core/match.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/search/budget.hpp"

namespace parlor::checkers::endgame {

struct MeasuredMove {
    Route route;
    /// From the position that it leads to, to the end.
    int plies;
};
using MeasuredMoves = FixedList<MeasuredMove, max_routes>;

/// For a won position, the moves that win, quickest first. For a lost one, all, slowest first.
[[nodiscard]] MeasuredMoves moves_by_distance(const Position& position);

/// Finds whether a win that the distance tables show can be forced before a repetition or a lack of
/// progress ends the match. The quickest win is not always the way: a slower one may move a man or
/// capture sooner.
class DrawRuleSearch {
public:
    DrawRuleSearch(const Match& match, Budget& budget);

    /// After a move in the match's position. Meaningless once the budget is exhausted.
    [[nodiscard]] bool comes_in_time(const MeasuredMove& move) {
        return wins_in_time_after(root_, move, root_allowance_);
    }

private:
    /// What is known of a position, as reversible plies that may still be played.
    struct Allowances {
        int too_few = 0;
        int enough = std::numeric_limits<int>::max();
    };
    struct Hash {
        std::size_t operator()(const Position& position) const { return position.hash(); }
    };

    bool wins_in_time_after(const Position& position, const MeasuredMove& move, int allowance);
    bool wins_in_time(const Position& position, int distance, int allowance);

    Budget* budget_;
    Position root_;
    /// How many reversible plies in a row make a draw.
    int whole_allowance_;
    int root_allowance_;
    /// The least distance of a position that would draw by coming up once more.
    int nearest_repetition_;
    std::unordered_map<Position, Allowances, Hash> known_;
};

// The names of version 0.1.
using Finish [[deprecated("use DrawRuleSearch")]] = DrawRuleSearch;

}  // namespace parlor::checkers::endgame
