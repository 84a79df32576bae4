#include "engine/queen/perfect_play.hpp"

#include "engine/queen/cold.hpp"
#include "engine/queen/state.hpp"

namespace parlor::queen {
namespace {

/// Every reply to a move from pair k lands on a lower pair, so the game lasts at most 2k plies. It
/// does last that long if the loser takes one off the larger coordinate each time, because the only
/// cold square then in reach belongs to pair k - 1.
std::int64_t plies_from(Cell cold) {
    return 2 * std::int64_t{pair_of(cold)};
}

}  // namespace

Proof perfect_play(const Position& position) {
    if (const auto cold = position.queen ? first_cold_from(*position.queen) : cold_square(1)) {
        return {Verdict::Win, to_move(*cold), plies_from(*cold) + 1};
    }
    const Cell from = *position.queen;
    const Cell step = from.x >= from.y ? Cell{1, 0} : Cell{0, 1};
    return {Verdict::Loss, to_move(from - step), plies_from(from)};
}

std::optional<Proof> WythoffSolver::solve(const State& state, const Request& /*request*/) const {
    return perfect_play(position_of(state));
}

}  // namespace parlor::queen
