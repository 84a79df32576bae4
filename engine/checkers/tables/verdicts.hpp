#pragma once

#include <functional>
#include <map>
#include <string>

#include "engine/checkers/tables/retrograde.hpp"
#include "engine/core/solver.hpp"

namespace parlor::checkers::endgame {

/// Works out win, draw or loss for whole splits, and keeps those that larger ones will need.
class VerdictSolver {
public:
    /// Given a material and its verdicts in run-length code, on any of the loop's threads. The code
    /// is right wherever the mover has no capture.
    using Sink = std::function<void(const Material&, const std::string&)>;

    /// Up to `built_in_pieces`, verdicts are taken from the distances.
    explicit VerdictSolver(int built_in_pieces) : built_in_pieces_{built_in_pieces} {}

    /// Solves a split and its reverse. Those that a capture leads to must have been solved, unless
    /// they are built in. `sink` may be empty.
    void solve(Split split, const ParallelFor& parallel, const Sink& sink);

private:
    struct Solved {
        BitMatrix not_won;
        BitMatrix lost;
    };
    struct Draft;

    [[nodiscard]] Verdict verdict_in_smaller(const Position& position) const;
    void decide_captures(Draft& draft, const ParallelFor& parallel) const;
    static std::string coded(const Material& material, const Solved& solved,
                             const BitMatrix& needed);

    int built_in_pieces_;
    std::map<Split, Solved> solved_;
};

}  // namespace parlor::checkers::endgame
