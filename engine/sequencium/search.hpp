#pragma once

#include <functional>
#include <optional>

#include "engine/core/solver.hpp"
#include "engine/search/fixed_list.hpp"
#include "engine/search/transposition_table.hpp"
#include "engine/sequencium/contest.hpp"
#include "engine/sequencium/score.hpp"

namespace parlor::sequencium {

/// No game lasts this many moves, so a search to this depth is a proof. It finds the winner,
/// but not the margin.
inline constexpr int full_depth = max_side * max_side;

/// Alpha-beta search over contests, for the player.
template <typename Set>
class Search {
public:
    using Report = std::function<void(const Decision&)>;

    /// `retry_limit` is the ChainFinder's, and must be unlimited for a proof.
    Search(const BasicPosition<Set>& root, std::uint64_t retry_limit, TranspositionTable& table,
           Budget& budget);

    /// Searches ever deeper, until `last_depth`, the end of the budget, or an exact result. The
    /// seed picks among equal moves.
    [[nodiscard]] Decision deepen(int last_depth, std::uint64_t seed, const Report& report);

    /// The mover's score after writing in `cell`, looking `depth` moves ahead counting that one.
    [[nodiscard]] int score_of(Index cell, int depth);

    /// Empty if the budget ran out. `Prover` is much quicker, and is checked against this.
    [[nodiscard]] std::optional<Proof> prove();

private:
    /// A cell with its score, or with a guess at its merit.
    struct Choice {
        Index cell;
        int score;
    };
    using Choices = FixedList<Choice, Set::capacity>;

    int search(const Contest<Set>& contest, int depth, SearchWindow window);
    int search_child(const Contest<Set>& contest, const Contest<Set>& child, int depth,
                     SearchWindow window);
    Choice search_choices(const Contest<Set>& contest, Choices& choices, int depth,
                          SearchWindow window);
    [[nodiscard]] Choices weighed_choices(const Contest<Set>& contest, Set cells);
    [[nodiscard]] static Choices guessed_choices(const Contest<Set>& contest, Set cells);

    [[nodiscard]] Decision decision_for(Choice choice, int depth);
    /// The real move behind a choice: a spare move must follow the chain that was secured.
    [[nodiscard]] Entry entry_for(const Contest<Set>& contest, Index cell);

    TranspositionTable& table_;
    Budget& budget_;
    ChainFinder<Set> chains_;
    Contest<Set> root_;
    /// Counts the scores that were estimated. A search that adds none is exact.
    std::uint64_t estimates_ = 0;
};

extern template class Search<SmallSet>;
extern template class Search<LargeSet>;

}  // namespace parlor::sequencium
