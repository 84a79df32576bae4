#pragma once

#include "engine/checkers/tables/slices/layer_losses.hpp"
#include "engine/core/parallel.hpp"

namespace parlor::checkers::endgame {

/// Where the mover of a slice fails. An unused number is in neither matrix.
struct SliceVerdicts {
    LaneMatrix not_won;
    LaneMatrix lost;

    [[nodiscard]] std::size_t bytes() const { return not_won.bytes() + lost.bytes(); }
};

/// A slice while it is worked out. Every position counts as lost until a move shows otherwise.
struct SliceDraft {
    SliceDraft(const LayerJumps& mover, const LayerLosses& waiter, const ParallelFor& parallel);

    /// Tries the captures that lead to the slice of `replies`. `jumps` and `left` are the two
    /// sides' entries for that slice's layers.
    void try_captures(const StripJumps& jumps, const LayerLosses::Smaller& left,
                      const SliceVerdicts& replies, const ParallelFor& parallel);
    /// Tries the steps that lead to another slice.
    void try_steps(const StripSteps& steps, const SliceVerdicts& replies,
                   const ParallelFor& parallel);

    /// Where the mover has no capture.
    LaneMatrix calm;
    SliceVerdicts verdicts;
};

}  // namespace parlor::checkers::endgame
