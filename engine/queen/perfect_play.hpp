#pragma once

#include "engine/core/solver.hpp"
#include "engine/queen/position.hpp"

namespace parlor::queen {

/// The quickest win, or else the slowest loss. The game must not be over.
[[nodiscard]] Proof perfect_play(const Position& position);

class WythoffSolver final : public Solver {
public:
    [[nodiscard]] std::optional<Proof> solve(const State& state,
                                             const Request& request) const override;
};

}  // namespace parlor::queen
