#pragma once

#include <functional>

#include "engine/core/solver.hpp"
#include "engine/search/budget.hpp"
#include "engine/sequencium/proof/busy_positions.hpp"
#include "engine/sequencium/proof/proof_table.hpp"

namespace parlor::sequencium {

/// What one of the threads of a long proof needs.
struct ProofThread {
    /// Shared by the threads. Null if there is only one.
    BusyPositions* busy = nullptr;
    /// Is given a rough share of the proof that is done, many times a second. May be empty.
    std::function<void(double)> on_progress{};
};

/// One thread's proof of the result. It asks who wins if the mover is given the draws, and then who
/// wins if the opponent is. Threads that share a table help each other, and each finds the result.
/// Empty if the budget ran out.
[[nodiscard]] std::optional<Proof> prove_result(const Position& root, ProofTable& table,
                                                Budget& budget, const ProofThread& thread);

}  // namespace parlor::sequencium
