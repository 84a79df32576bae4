#pragma once

#include "engine/core/resumable_solver.hpp"

namespace parlor::sequencium {

/// Runs the Prover's search on several threads, and keeps its checkpoints.
class ResumableProver final : public ResumableSolver {
public:
    [[nodiscard]] std::optional<Proof> solve(const State& state,
                                             const Request& request) const override;
    [[nodiscard]] std::optional<Proof> solve_resumably(const State& state,
                                                       const SolveRequest& request) const override;
};

}  // namespace parlor::sequencium
