#pragma once

#include <filesystem>
#include <set>

#include "engine/checkers/tables/slices/slice_draft.hpp"
#include "engine/core/lru_cache.hpp"

namespace parlor::checkers::endgame {

/// In proportion to the time that it takes to solve these slices and their reverses.
[[nodiscard]] double effort_of(std::span<const Slice> slices);

/// Works out win, draw or loss a slice at a time. It keeps only the runs of a solved slice, and
/// works out its captures again whenever another slice leads there.
class SliceSolver {
public:
    struct Storage {
        /// The runs of slices with more pieces are in `folder`, and the others in memory.
        int most_pieces_in_memory = most_table_pieces;
        std::filesystem::path folder{};
        /// For the slices and moves that were used last.
        std::size_t cache_bytes = 110'000'000;
    };

    explicit SliceSolver(Storage storage);

    /// Solves a split and its reverse in memory, and those that it leads to, unless that is done.
    void solve(Split split, const ParallelFor& parallel);
    /// Solves each slice and its reverse. Those that one leads to must be solved before it.
    void solve(const std::vector<Slice>& slices, const ParallelFor& parallel);

    /// Frees the memory of a split that no other will lead to.
    void forget(Split split);

    /// All the verdicts of a slice that has been solved.
    [[nodiscard]] SliceDraft load(const Slice& slice, const ParallelFor& parallel);

private:
    void solve_pair(const Slice& slice, const ParallelFor& parallel);
    [[nodiscard]] SliceDraft draft_with_captures(const Slice& slice, const ParallelFor& parallel);
    [[nodiscard]] SliceDraft draft_with_exits(const Slice& slice, const LayerSteps& steps,
                                              const ParallelFor& parallel);
    void store(const Slice& slice, const SliceDraft& draft, const ParallelFor& parallel);

    [[nodiscard]] std::shared_ptr<const LayerSteps> steps_of(const Layer& layer);
    [[nodiscard]] std::shared_ptr<const SliceVerdicts> verdicts_of(const Slice& slice,
                                                                   const ParallelFor& parallel);

    Storage storage_;
    std::set<Split> solved_splits_;
    std::map<Slice, std::vector<std::string>> runs_;
    LruCache<SliceVerdicts> verdicts_;
    LruCache<LayerSteps> steps_;
    LruCache<LayerJumps> jumps_;
    LruCache<LayerLosses> losses_;
};

}  // namespace parlor::checkers::endgame
