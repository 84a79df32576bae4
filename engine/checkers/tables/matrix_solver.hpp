#pragma once

#include <map>

#include "engine/checkers/tables/verdict_matrix.hpp"
#include "engine/checkers/tables/verdicts.hpp"

namespace parlor::checkers::endgame {

/// Works out win, draw or loss under any rule set, with the passes that find the English distances.
/// It has a whole split in memory, and tries the captures one position at a time.
class MatrixSolver {
public:
    explicit MatrixSolver(RuleSet set) : set_{set} {}

    /// Solves a split and its reverse, and first any that they lead to. `sink` may be empty.
    void solve(Split split, const ParallelFor& parallel, const VerdictSolver::Sink& sink);

private:
    struct Draft;

    void decide_captures(Draft& draft, const ParallelFor& parallel) const;
    [[nodiscard]] Verdict verdict_of_solved(const Position& position) const;
    [[nodiscard]] std::string runs_of(const Material& material) const;

    RuleSet set_;
    std::map<Split, VerdictMatrix> solved_;
};

}  // namespace parlor::checkers::endgame
