#pragma once

#include "engine/core/solver.hpp"

namespace parlor::sequencium {

/// Proves a win, a draw or a loss by searching every line until its winner is certain.
class Prover final : public Solver {
public:
    [[nodiscard]] std::optional<Proof> solve(const State& state,
                                             const Request& request) const override;
};

}  // namespace parlor::sequencium
