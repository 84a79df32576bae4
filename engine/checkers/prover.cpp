#include "engine/checkers/prover.hpp"

#include <algorithm>

#include "engine/checkers/moves.hpp"
#include "engine/checkers/score.hpp"
#include "engine/checkers/state.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/transposition_table.hpp"

namespace parlor::checkers {
namespace {

/// Answers one question: can a given side force the game to end in its favour within so many plies?
/// Within an odd number that side is the mover, and within an even number it is the opponent.
class Siege {
public:
    explicit Siege(const Request& request) : budget_{request.limits, request.stop} {}

    /// Meaningless once `gave_up`.
    bool succeeds(const Position& position, int plies) {
        const bool attacker_moves = plies % 2 == 1;
        RouteList routes = legal_routes(position);
        if (routes.empty() || plies == 0 || !budget_.spend()) {
            return routes.empty() && !attacker_moves;
        }
        // Success holds for any longer allowance, and failure for any shorter one.
        const std::uint64_t key = attacker_moves ? position.hash() : ~position.hash();
        const auto known = table_.find(key);
        if (known && (known->score == 1 ? known->depth <= plies : known->depth >= plies)) {
            return known->score == 1;
        }

        // The attacker needs one move that succeeds, and the defender one that does not.
        std::size_t index = known ? known->move % routes.size() : 0;
        bool found = false;
        for (std::size_t left = routes.size(); left > 0 && !found; --left) {
            found = succeeds(position.after(routes[index]), plies - 1) == attacker_moves;
            index = found ? index : (index + 1) % routes.size();
        }
        const bool success = found == attacker_moves;
        table_.store(key, {.score = success ? std::int16_t{1} : std::int16_t{0},
                           .move = static_cast<std::uint16_t>(index),
                           .depth = static_cast<std::int16_t>(plies),
                           .bound = TranspositionTable::Bound::Exact});
        return success;
    }

    [[nodiscard]] bool gave_up() const { return budget_.exhausted(); }

private:
    Budget budget_;
    TranspositionTable table_{1U << 21U};
};

}  // namespace

std::optional<Proof> Prover::solve(const State& state, const Request& request) const {
    const Position& position = position_of(state);
    const RouteList routes = legal_routes(position);
    Siege siege{request};
    // The first allowance that suffices is the distance to the end.
    for (int plies = 1; plies <= max_ply && !siege.gave_up(); ++plies) {
        if (!siege.succeeds(position, plies)) {
            continue;
        }
        // The winner keeps to that distance. The loser picks a move that is not beaten sooner.
        const bool wins = plies % 2 == 1;
        const Route* const best = std::ranges::find_if(routes, [&](const Route& route) {
            const Position next = position.after(route);
            return wins ? siege.succeeds(next, plies - 1)
                        : plies == 2 || !siege.succeeds(next, plies - 3);
        });
        if (!siege.gave_up() && best != routes.end()) {
            return Proof{wins ? Verdict::Win : Verdict::Loss, to_move(*best), plies};
        }
    }
    return std::nullopt;
}

}  // namespace parlor::checkers
