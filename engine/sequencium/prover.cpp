#include "engine/sequencium/prover.hpp"

#include "engine/core/resumable_solver.hpp"
#include "engine/sequencium/proof/proof_search.hpp"
#include "engine/sequencium/state.hpp"

namespace parlor::sequencium {

std::optional<Proof> Prover::solve(const State& state, const Request& request) const {
    const Position& root = position_of(state);
    ProofTable table{root.empty_cells().size(), SolveRequest{}.memory_bytes};
    Budget budget{request.limits, request.stop};
    return prove_result(root, table, budget, {});
}

}  // namespace parlor::sequencium
