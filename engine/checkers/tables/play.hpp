#pragma once

#include <optional>
#include <vector>

#include "engine/checkers/search/root.hpp"
#include "engine/checkers/tables/tables.hpp"
#include "engine/core/player.hpp"

namespace parlor::checkers {

/// A move that keeps the mover's verdict.
struct KeepingMove {
    Route route;
    /// How many of the opponent's replies keep its own verdict, and how many make it worse.
    int safe_replies = 0;
    int bad_replies = 0;
};

struct KeepingMoves {
    Verdict verdict = Verdict::Draw;
    /// In a draw, those with the fewest safe replies come first, and then those with the most bad
    /// ones. In a loss every move is here.
    std::vector<KeepingMove> moves;
};

/// Empty if the tables cannot answer, or the game is over. More than four pieces have no distances,
/// so in a win it takes a search among these moves to make progress.
[[nodiscard]] std::optional<KeepingMoves> keeping_moves(const EndgameTables& tables,
                                                        const Position& position);

/// The tables' verdict, unless it is a win or a loss that one of the rule set's limits on endings
/// may turn into a draw. Only a search counts those.
[[nodiscard]] std::optional<Verdict> verdict_within_limits(const EndgameTables& tables, Root root);

/// Perfect play with up to four pieces on a board of 8x8. It is empty otherwise, or if a limit on
/// the ending may come first, or if the request turns the tables off.
///
/// A win is never let go. It takes the quickest move that still wins before a lack of progress or a
/// repetition draws, if there is one. In a loss it heads for such a draw if it can force one, and
/// else for the latest end. Where those rules decide, the score is 0. In a draw it leaves the
/// fewest safe replies. The seed chooses among equal moves.
[[nodiscard]] std::optional<Decision> endgame_decision(const Match& match, const Request& request);

/// The same with other tables than `tables_in_use`, unless `tables` is null.
[[nodiscard]] std::optional<Decision> endgame_decision(
    const Match& match, const Request& request, const std::shared_ptr<const EndgameTables>& tables);

}  // namespace parlor::checkers
