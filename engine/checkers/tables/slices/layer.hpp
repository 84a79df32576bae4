#pragma once

#include <string>
#include <vector>

#include "engine/checkers/tables/placements.hpp"
#include "engine/checkers/tables/slices/lane.hpp"

// How a split is divided into parts that are solved one at a time. A man never goes back, so once
// the placements are sorted by how far the men have come, play leaves each part for good.
namespace parlor::checkers::endgame {

/// The placements of one side that have the same men and kings, and whose men have advanced the
/// same number of rows in all. A side of one or two pieces has too few placements to sort by rows.
///
/// Within a layer the kings change fastest, and some numbers go unused.
struct Layer {
    int men = 0;
    int kings = 0;
    int rows_advanced = 0;

    [[nodiscard]] constexpr PieceCounts counts() const { return {men, kings}; }
    /// How many numbers it has, which is a multiple of `lane_bits`.
    [[nodiscard]] std::size_t size() const;
    /// The numbers fall into groups of this many, and no step leads from one group to another.
    [[nodiscard]] std::size_t group_size() const;
    /// As Black's, by number. An unused number has one that is not possible.
    [[nodiscard]] std::vector<SidePlacement> placements() const;
    /// It fits in `key_bits`, and differs from layer to layer.
    [[nodiscard]] constexpr std::uint64_t key() const {
        const int packed = (rows_advanced * 8 + kings) * 8 + men;
        return static_cast<std::uint64_t>(packed);
    }
    static constexpr unsigned key_bits = 11;

    auto operator<=>(const Layer&) const = default;
};

struct LayerPlace {
    Layer layer;
    std::uint32_t number = 0;
};

/// Where the placement with these ranks is.
[[nodiscard]] LayerPlace place_of(PieceCounts counts, std::uint32_t man_rank,
                                  std::uint32_t king_rank);
[[nodiscard]] LayerPlace place_of(const SidePlacement& placement, Side side);

/// A step stays in its layer, or leads to one that comes earlier in these lists.
[[nodiscard]] std::vector<Layer> layers_of(PieceCounts counts);
[[nodiscard]] std::vector<Layer> layers_of(int pieces);

/// The positions that two layers make. They form a LaneMatrix, with a row for each of the waiter's
/// placements and a column for each of the mover's.
struct Slice {
    Layer mover;
    Layer waiter;

    [[nodiscard]] constexpr Slice reversed() const { return {waiter, mover}; }
    [[nodiscard]] constexpr Split split() const {
        return {mover.counts().pieces(), waiter.counts().pieces()};
    }
    [[nodiscard]] std::size_t size() const { return mover.size() * waiter.size(); }
    [[nodiscard]] constexpr std::uint64_t key() const {
        return mover.key() << Layer::key_bits | waiter.key();
    }

    auto operator<=>(const Slice&) const = default;
};

/// A slice and its reverse are solved together. This lists one of each such pair of a split, in an
/// order in which they can be solved.
[[nodiscard]] std::vector<Slice> slices_of(Split split);
/// The slice, and its reverse if that differs.
[[nodiscard]] std::vector<Slice> both_turns(const Slice& slice);

/// A position's slice, and the place of its bit in that slice's LaneMatrix.
struct SlicePlace {
    Slice slice;
    std::size_t bit = 0;
};

[[nodiscard]] SlicePlace place_of(const Position& position);

}  // namespace parlor::checkers::endgame
