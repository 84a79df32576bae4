#pragma once

#include "engine/core/solver.hpp"

namespace parlor::checkers {

/// Proves a forced win or loss, and its exact length, by trying every line. It ignores the counted
/// draws, and it cannot prove a draw.
class Prover final : public Solver {
public:
    [[nodiscard]] std::optional<Proof> solve(const State& state,
                                             const Request& request) const override;
};

}  // namespace parlor::checkers
