#pragma once

#include "engine/core/solver.hpp"

namespace parlor::checkers {

/// Answers from the endgame tables, or by following every line into them or to the end of the game.
/// It ignores the counted draws. With the tables off it cannot prove a draw.
class Prover final : public Solver {
public:
    [[nodiscard]] std::optional<Proof> solve(const State& state,
                                             const Request& request) const override;
};

}  // namespace parlor::checkers
