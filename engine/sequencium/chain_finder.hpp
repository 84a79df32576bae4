#pragma once

#include <vector>

#include "engine/search/budget.hpp"
#include "engine/sequencium/position.hpp"

namespace parlor::sequencium {

/// Finds the longest path through empty cells that nobody else can enter. That is hard in theory,
/// but a first guess nearly always meets an upper bound.
template <typename Set>
class ChainFinder {
public:
    /// The highest value that a side can reach, and the cell in which to begin.
    struct Chain {
        int top = 0;
        Index first = 0;
    };

    /// After `retry_limit` retries in one call, or at the end of the budget, it settles
    /// for the best path so far.
    ChainFinder(const Lattice<Set>& lattice, std::uint64_t retry_limit, Budget& budget);

    /// The best chain within `region`, if it gets above `to_beat`; otherwise one with that top.
    [[nodiscard]] Chain best(const BasicPosition<Set>& position, Seat side, Set region,
                             int to_beat);

    /// The number of cells in the longest path within `region` that begins at `start`; or, if that
    /// is no more than `to_beat`, any such number.
    [[nodiscard]] int longest_from(Index start, Set region, int to_beat) {
        retries_ = 0;
        return longest(start, region, to_beat);
    }

private:
    struct Memo {
        Set open;
        std::uint8_t start = 0;
        std::uint8_t length = 0;
    };

    int longest(Index start, Set open, int to_beat);
    /// The cell of `choices` with the fewest ways out, which is the likeliest to get cut off.
    [[nodiscard]] Index tightest(Set choices, Set open) const;
    [[nodiscard]] bool may_retry();

    Lattice<Set> lattice_;
    std::uint64_t retry_limit_;
    std::uint64_t retries_ = 0;
    Budget& budget_;
    std::vector<Memo> memos_;
};

extern template class ChainFinder<SmallSet>;
extern template class ChainFinder<LargeSet>;

}  // namespace parlor::sequencium
