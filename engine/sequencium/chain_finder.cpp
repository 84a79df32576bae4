#include "engine/sequencium/chain_finder.hpp"

#include "engine/core/random.hpp"

namespace parlor::sequencium {
namespace {

constexpr std::size_t memo_count = 1U << 15U;

/// An upper bound on a path's length. A path that goes through a bottleneck of one cell can never
/// come back, so of the parts behind bottlenecks it visits only one chain. This is Hopcroft and
/// Tarjan's search for the parts.
template <typename Set>
class Bottlenecks {
public:
    Bottlenecks(const Lattice<Set>& lattice, Set open) : lattice_{lattice}, open_{open} {}

    [[nodiscard]] int longest_possible(Index start) { return 1 + visit(start).beyond; }

private:
    struct Part {
        /// The earliest visited cell that the part touches.
        int earliest;
        /// Its cells, not counting any behind a bottleneck.
        int size = 1;
        /// The most cells that a path could add behind one of its bottlenecks.
        int beyond = 0;
    };

    Part visit(Index cell) {
        const int order = order_[cell] = ++visited_;
        Part part{order};
        for (const Index next : lattice_.around(cell) & open_) {
            if (order_[next] != 0) {
                part.earliest = std::min(part.earliest, order_[next]);
            } else if (const Part branch = visit(next); branch.earliest >= order) {
                part.beyond = std::max(part.beyond, branch.size + branch.beyond);
            } else {
                part = {std::min(part.earliest, branch.earliest), part.size + branch.size,
                        std::max(part.beyond, branch.beyond)};
            }
        }
        return part;
    }

    const Lattice<Set>& lattice_;
    Set open_;
    std::array<int, Set::capacity> order_{};
    int visited_ = 0;
};

}  // namespace

template <typename Set>
ChainFinder<Set>::ChainFinder(const Lattice<Set>& lattice, std::uint64_t retry_limit,
                              Budget& budget)
    : lattice_{lattice}, retry_limit_{retry_limit}, budget_{budget}, memos_(memo_count) {}

template <typename Set>
auto ChainFinder<Set>::best(const BasicPosition<Set>& position, Seat side, Set region, int to_beat)
    -> Chain {
    retries_ = 0;
    Chain chain{to_beat};
    for (Set starts = position.frontier(side) & region; !starts.empty();) {
        // The highest offers go first, since they usually rule out the rest.
        Index start = starts.first();
        for (const Index cell : starts) {
            start = position.offer(side, cell) > position.offer(side, start) ? cell : start;
        }
        starts -= Set::of(start);
        const int base = position.offer(side, start) - 1;
        if (base + region.size() <= chain.top) {
            break;
        }
        if (const int top = base + longest(start, region, chain.top - base); top > chain.top) {
            chain = {top, start};
        }
    }
    return chain;
}

template <typename Set>
int ChainFinder<Set>::longest(Index start, Set open, int to_beat) {
    open = lattice_.flood(Set::of(start), open);
    int bound = open.size();
    if (bound <= std::max(to_beat, 2)) {
        return bound;
    }
    std::uint64_t hash = start;
    for (const std::uint64_t word : open.words()) {
        hash = scramble(scramble(hash) ^ word);
    }
    Memo& memo = memos_[hash % memo_count];
    if (memo.open == open && memo.start == start) {
        return memo.length;
    }

    budget_.spend();
    const Set rest = open - Set::of(start);
    Set steps = lattice_.around(start) & rest;
    int length = 0;
    for (int tried = 0; !steps.empty() && std::max(length, to_beat) < bound; ++tried) {
        if (tried == 1) {
            bound = Bottlenecks<Set>{lattice_, open}.longest_possible(start);
        }
        if (tried > 0 && (std::max(length, to_beat) >= bound || !may_retry())) {
            break;
        }
        const Index step = tightest(steps, rest);
        steps -= Set::of(step);
        length = std::max(length, 1 + longest(step, rest, std::max(length, to_beat) - 1));
    }
    if (length > to_beat) {
        memo = {open, static_cast<std::uint8_t>(start), static_cast<std::uint8_t>(length)};
    }
    return length;
}

template <typename Set>
Index ChainFinder<Set>::tightest(Set choices, Set open) const {
    Index best = choices.first();
    int fewest = std::numeric_limits<int>::max();
    for (const Index cell : choices) {
        const int exits = (lattice_.around(cell) & open).size() - 1;
        // A dead end is worth entering only when there is nothing else.
        if (exits > 0 && exits < fewest) {
            best = cell;
            fewest = exits;
        }
    }
    return best;
}

template <typename Set>
bool ChainFinder<Set>::may_retry() {
    return ++retries_ <= retry_limit_ && !budget_.exhausted();
}

template class ChainFinder<SmallSet>;
template class ChainFinder<LargeSet>;

}  // namespace parlor::sequencium
