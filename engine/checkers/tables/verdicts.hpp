#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "engine/checkers/tables/retrograde.hpp"
#include "engine/core/solver.hpp"

namespace parlor::checkers::endgame {

class SliceSolver;

/// Works out win, draw or loss for English splits of up to six pieces, and gives it by material.
class VerdictSolver {
public:
    /// Given a material and its verdicts in run-length code, on any of the loop's threads. The code
    /// is right wherever the mover has no capture.
    using Sink = std::function<void(const Material&, const std::string&)>;

    /// It solves the small splits itself, whichever of them are built in.
    explicit VerdictSolver(int built_in_pieces);
    explicit VerdictSolver(std::shared_ptr<SliceSolver> slices) : slices_{std::move(slices)} {}

    /// Solves a split and its reverse. `sink` may be empty.
    void solve(Split split, const ParallelFor& parallel, const Sink& sink);

private:
    std::shared_ptr<SliceSolver> slices_;
};

}  // namespace parlor::checkers::endgame
