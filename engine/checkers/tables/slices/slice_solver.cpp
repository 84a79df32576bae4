#include "engine/checkers/tables/slices/slice_solver.hpp"

#include <algorithm>

#include "engine/checkers/tables/slices/slice_file.hpp"
#include "engine/checkers/tables/slices/slice_passes.hpp"
#include "engine/checkers/tables/slices/slice_runs.hpp"

namespace parlor::checkers::endgame {
namespace {

/// Whether some of the jumps pass over squares from which pieces can be lost.
bool can_meet(const StripJumps& jumps, const LayerLosses::Smaller& losses) {
    return std::ranges::any_of(jumps, [&](const auto& strip) {
        return std::ranges::any_of(
            strip, [&](const auto& entry) { return losses.remainders.contains(entry.first); });
    });
}

}  // namespace

double effort_of(std::span<const Slice> slices) {
    double effort = 0;
    for (const Slice& slice : slices) {
        effort += static_cast<double>(slice.size());
    }
    return effort;
}

SliceSolver::SliceSolver(Storage storage)
    : storage_{std::move(storage)},
      verdicts_{storage_.cache_bytes / 100 * 55},
      steps_{storage_.cache_bytes / 100 * 10},
      jumps_{storage_.cache_bytes / 100 * 20},
      losses_{storage_.cache_bytes / 100 * 15} {}

void SliceSolver::solve(Split split, const ParallelFor& parallel) {
    split = std::max(split, split.reversed());
    if (split.waiter == 0 || solved_splits_.contains(split)) {
        return;
    }
    const ParallelFor silent{parallel.threads, parallel.stop};
    solve(Split{split.mover - 1, split.waiter}, silent);
    solve(Split{split.mover, split.waiter - 1}, silent);
    solve(slices_of(split), parallel);
    solved_splits_.insert(split);
}

void SliceSolver::solve(const std::vector<Slice>& slices, const ParallelFor& parallel) {
    const double all = effort_of(slices);
    for (double done = 0; const Slice& slice : slices) {
        if (parallel.on_progress) {
            parallel.on_progress(done / all);
        }
        solve_pair(slice, {parallel.threads, parallel.stop});
        done += effort_of({&slice, 1});
    }
}

void SliceSolver::solve_pair(const Slice& slice, const ParallelFor& parallel) {
    const auto ours = steps_of(slice.mover);
    const auto theirs = steps_of(slice.waiter);
    SliceDraft first = draft_with_exits(slice, *ours, parallel);
    SliceDraft second =
        slice == slice.reversed() ? first : draft_with_exits(slice.reversed(), *theirs, parallel);
    run_passes({slice.mover, ours->inner, first}, {slice.waiter, theirs->inner, second}, parallel);
    store(slice, first, parallel);
    if (slice != slice.reversed()) {
        store(slice.reversed(), second, parallel);
    }
    // The next slice leads to this one.
    verdicts_.get(slice.key(), [&] { return std::move(first.verdicts); });
}

void SliceSolver::forget(Split split) {
    for (const Split turn : both_turns(split)) {
        solved_splits_.erase(turn);
        std::erase_if(runs_, [&](const auto& entry) { return entry.first.split() == turn; });
    }
}

SliceDraft SliceSolver::load(const Slice& slice, const ParallelFor& parallel) {
    SliceDraft draft = draft_with_captures(slice, parallel);
    const bool is_in_memory = slice.split().pieces() <= storage_.most_pieces_in_memory;
    // A side with no pieces has lost, as a draft says.
    parallel.run(slice.split().mover == 0 ? 0 : block_count(slice), [&](std::size_t block) {
        apply_runs(
            draft, block,
            is_in_memory ? runs_.at(slice)[block] : read_block(storage_.folder, slice, block));
    });
    return draft;
}

SliceDraft SliceSolver::draft_with_captures(const Slice& slice, const ParallelFor& parallel) {
    const int enemy_pieces = slice.split().waiter;
    const auto mover = jumps_.get(Slice{slice.mover, {.men = enemy_pieces}}.key(),
                                  [&] { return LayerJumps{slice.mover, enemy_pieces}; });
    const auto waiter = losses_.get(slice.waiter.key(), [&] { return LayerLosses{slice.waiter}; });
    SliceDraft draft{*mover, *waiter, parallel};
    for (const auto& [reached, jumps] : mover->jumps) {
        for (const auto& [left, losses] : waiter->smaller) {
            if (can_meet(jumps, losses)) {
                draft.try_captures(jumps, losses, *verdicts_of({left, reached}, parallel),
                                   parallel);
            }
        }
    }
    return draft;
}

SliceDraft SliceSolver::draft_with_exits(const Slice& slice, const LayerSteps& steps,
                                         const ParallelFor& parallel) {
    SliceDraft draft = draft_with_captures(slice, parallel);
    for (const auto& [reached, exits] : steps.exits) {
        draft.try_steps(exits, *verdicts_of({slice.waiter, reached}, parallel), parallel);
    }
    return draft;
}

void SliceSolver::store(const Slice& slice, const SliceDraft& draft, const ParallelFor& parallel) {
    const bool is_in_memory = slice.split().pieces() <= storage_.most_pieces_in_memory;
    std::vector<std::string> blocks(block_count(slice));
    parallel.run(blocks.size(), [&](std::size_t block) {
        const std::string runs = runs_of_block(draft, block);
        blocks[block] = is_in_memory ? runs : packed_block(runs);
        blocks[block].shrink_to_fit();
    });
    if (is_in_memory) {
        runs_[slice] = std::move(blocks);
    } else {
        write_slice(storage_.folder, slice, blocks);
    }
}

std::shared_ptr<const LayerSteps> SliceSolver::steps_of(const Layer& layer) {
    return steps_.get(layer.key(), [&] { return LayerSteps{layer}; });
}

std::shared_ptr<const SliceVerdicts> SliceSolver::verdicts_of(const Slice& slice,
                                                              const ParallelFor& parallel) {
    return verdicts_.get(slice.key(), [&] { return load(slice, parallel).verdicts; });
}

}  // namespace parlor::checkers::endgame
