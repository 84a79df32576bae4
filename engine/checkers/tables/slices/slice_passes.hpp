#pragma once

#include "engine/checkers/tables/slices/slice_draft.hpp"

namespace parlor::checkers::endgame {

/// A slice's draft, and its mover's steps that stay in their layer.
struct SliceTurn {
    Layer mover;
    const StripSteps& steps;
    SliceDraft& draft;
};

/// Finishes a slice and its reverse, once every move that leaves them has been tried. Passes
/// alternate between the two sides until nothing changes, and the positions that remain are drawn.
void run_passes(const SliceTurn& first, const SliceTurn& second, const ParallelFor& parallel);

}  // namespace parlor::checkers::endgame
