#include "engine/checkers/prover.hpp"

#include <algorithm>

#include "engine/checkers/score.hpp"
#include "engine/checkers/tables/tables.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/state.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/transposition_table.hpp"

namespace parlor::checkers {
namespace {

/// Answers one kind of question: can a given side force its aim within so many plies?
class ProofSearch {
public:
    /// To reach the tables without a loss; to reach a win in them; to see a won game to its end.
    /// Winning the game itself meets all three.
    enum class Aim : std::uint8_t { Hold, Win, End };
    struct Goal {
        Side side;
        Aim aim;
    };

    ProofSearch(const Request& request, const std::shared_ptr<const EndgameTables>& tables)
        : budget_{request.limits, request.stop},
          tables_{request.limits.use_tables ? tables_or_default(tables) : nullptr} {}

    /// A success is always a proof. A failure means nothing once `gave_up`.
    bool succeeds(const Position& position, Goal goal, int plies) {
        if (const std::optional<bool> answer = looked_up(position, goal, plies)) {
            return *answer;
        }
        const bool attacker_moves = position.mover == goal.side;
        RouteList routes = legal_routes(position);
        if (routes.empty() || plies <= 0 || !budget_.spend()) {
            return routes.empty() && !attacker_moves;
        }
        // Success holds for any longer allowance, and failure for any shorter one.
        const std::uint64_t key = position.hash() ^ salt_of(goal);
        const auto known = table().find(key);
        if (known && (known->score == 1 ? known->depth <= plies : known->depth >= plies)) {
            return known->score == 1;
        }

        // The attacker needs one move that succeeds, and the defender one that does not.
        std::size_t index = known ? known->move % routes.size() : 0;
        bool found = false;
        for (std::size_t left = routes.size(); left > 0 && !found; --left) {
            found = succeeds(position.after(routes[index]), goal, plies - 1) == attacker_moves;
            index = found ? index : (index + 1) % routes.size();
        }
        const bool success = found == attacker_moves;
        table().store(key, {.score = success ? std::int16_t{1} : std::int16_t{0},
                            .move = static_cast<std::uint16_t>(index),
                            .depth = static_cast<std::int16_t>(plies),
                            .bound = Bound::Exact});
        return success;
    }

    /// The first move after which `succeeds` gives `answer`.
    std::optional<Move> move_that(bool answer, const Position& position, Goal goal, int plies) {
        for (const Route& route : legal_routes(position)) {
            if (succeeds(position.after(route), goal, plies) == answer) {
                return to_move(route);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool gave_up() const { return budget_.exhausted(); }
    [[nodiscard]] std::uint64_t nodes() const { return budget_.nodes(); }

private:
    [[nodiscard]] std::optional<bool> looked_up(const Position& position, Goal goal,
                                                int plies) const {
        const std::optional<Verdict> verdict = tables_ ? tables_->verdict(position) : std::nullopt;
        if (!verdict) {
            return std::nullopt;
        }
        if (*verdict == Verdict::Draw) {
            return goal.aim == Aim::Hold;
        }
        const bool is_won = (*verdict == Verdict::Win) == (position.mover == goal.side);
        if (!is_won || goal.aim != Aim::End) {
            return is_won;
        }
        const bool has_slow_distance = !position.variant.is_standard_english() &&
                                       endgame::has_distances(position.variant) &&
                                       position.piece_count() <= endgame::most_distance_pieces;
        const std::optional<int> distance =
            has_slow_distance ? endgame::distance_to_end(position) : tables_->plies(position);
        return distance ? std::optional{*distance <= plies} : std::nullopt;
    }

    /// Without tables the three aims are one, and share what they learn.
    [[nodiscard]] std::uint64_t salt_of(Goal goal) const {
        const std::uint64_t aim = tables_ ? static_cast<std::uint64_t>(goal.aim) : 0;
        return scramble(2 * aim + static_cast<std::uint64_t>(goal.side));
    }

    /// Made on first use, since the endgame tables often answer alone.
    TranspositionTable& table() { return table_ ? *table_ : table_.emplace(1U << 21U); }

    Budget budget_;
    std::shared_ptr<const EndgameTables> tables_;
    std::optional<TranspositionTable> table_;
};

/// What can be proved by looking so many plies past the mover's move.
std::optional<Proof> proof_within(int plies, const Position& position, ProofSearch& search) {
    const auto mover_can = [&](ProofSearch::Aim aim) {
        return search.move_that(true, position, {position.mover, aim}, plies);
    };
    const auto opponent_can = [&](ProofSearch::Aim aim) {
        return !search.move_that(false, position, {other(position.mover), aim}, plies);
    };
    if (const std::optional<Move> move = mover_can(ProofSearch::Aim::Win)) {
        return Proof{Verdict::Win, *move};
    }
    if (!opponent_can(ProofSearch::Aim::Hold)) {
        return std::nullopt;
    }
    if (opponent_can(ProofSearch::Aim::Win)) {
        return Proof{Verdict::Loss, to_move(legal_routes(position)[0])};
    }
    const std::optional<Move> move = mover_can(ProofSearch::Aim::Hold);
    return move ? std::optional{Proof{Verdict::Draw, *move}} : std::nullopt;
}

/// A win or loss with its exact length and the best move, if a little more work finds them.
Proof with_distance(const Proof& proof, const Position& position, ProofSearch& search) {
    const std::uint64_t most_nodes = 2 * search.nodes() + 500'000;
    const bool wins = proof.verdict == Verdict::Win;
    const ProofSearch::Goal goal{wins ? position.mover : other(position.mover),
                                 ProofSearch::Aim::End};
    // The first allowance that suffices is the distance to the end.
    for (int plies = wins ? 1 : 2; plies <= max_ply && search.nodes() < most_nodes; plies += 2) {
        if (!search.succeeds(position, goal, plies)) {
            continue;
        }
        // The winner keeps to that distance. The loser picks a move that is not beaten sooner.
        const auto best = search.move_that(wins, position, goal, wins ? plies - 1 : plies - 3);
        return best && !search.gave_up() ? Proof{proof.verdict, *best, plies} : proof;
    }
    return proof;
}

}  // namespace

std::optional<Proof> Prover::solve(const State& state, const Request& request) const {
    const Position& position = position_of(state);
    ProofSearch search{request, tables_};
    for (int plies = 0; plies < max_ply && !search.gave_up(); ++plies) {
        if (const std::optional<Proof> proof = proof_within(plies, position, search)) {
            return proof->verdict == Verdict::Draw ? proof
                                                   : with_distance(*proof, position, search);
        }
    }
    return std::nullopt;
}

}  // namespace parlor::checkers
