#pragma once

#include <functional>
#include <stop_token>
#include <string_view>

#include "engine/core/error.hpp"
#include "engine/core/solver.hpp"

namespace parlor {

struct SolveProgress {
    /// A rough share of the proof, from 0 to 1. It never falls within a run.
    double fraction = 0;
    /// The positions that have been looked at, in this run and in those before it.
    std::uint64_t positions = 0;
};

struct SolveRequest {
    int jobs = 1;
    /// The most that the transposition table may take.
    std::uint64_t memory_bytes = std::uint64_t{1} << 27U;
    /// What an earlier run gave to `save`; empty to begin afresh.
    std::string_view checkpoint{};
    std::stop_token stop{};
    /// Is given a checkpoint at the start, now and then, and at the end even after a stop. May be
    /// empty.
    std::function<void(std::string_view)> save{};
    /// Called often and at the end. Like `save`, it runs on the caller's thread, and may be empty.
    std::function<void(const SolveProgress&)> on_progress{};
};

/// Is thrown for a checkpoint that is damaged, or that belongs to another position.
class CheckpointError : public InputError {
public:
    using InputError::InputError;
};

/// A solver that can also work for hours, on several threads and in several runs.
class ResumableSolver : public Solver {
public:
    /// Empty if it was stopped. The game must not be over.
    [[nodiscard]] virtual std::optional<Proof> solve_resumably(
        const State& state, const SolveRequest& request) const = 0;
};

}  // namespace parlor
