#pragma once

#include <span>
#include <vector>

#include "engine/checkers/tables/material.hpp"

namespace parlor::checkers::endgame {

/// Where one side's pieces stand.
struct SidePlacement {
    SquareSet men{};
    SquareSet kings{};

    [[nodiscard]] static constexpr SidePlacement impossible() {
        return {SquareSet::numbered(1), SquareSet::numbered(1)};
    }

    [[nodiscard]] constexpr SquareSet pieces() const { return men | kings; }
    /// An unused number has a man and a king on one square.
    [[nodiscard]] constexpr bool is_possible() const { return (men & kings).empty(); }
    /// From the other side of the board.
    [[nodiscard]] SidePlacement turned_on(const BoardRanks& ranks) const;
    [[nodiscard]] SidePlacement turned() const { return turned_on(small_ranks); }
};

/// Every set of `count` squares numbered up to `last`, in the order of their ranks.
[[nodiscard]] std::vector<SquareSet> sets_of(int count, int last,
                                             const BoardRanks& ranks = small_ranks);

/// Black to move.
[[nodiscard]] constexpr Position facing_under(const SidePlacement& black,
                                              const SidePlacement& white, RuleSet set) {
    return {.black = black.pieces(),
            .white = white.pieces(),
            .kings = black.kings | white.kings,
            .variant = {set}};
}

[[nodiscard]] constexpr Position facing(const SidePlacement& black, const SidePlacement& white) {
    return facing_under(black, white, RuleSet::English);
}

/// By pieces and then kings: how many placements of that size have fewer kings.
template <const BoardRanks& Ranks>
inline constexpr auto placements_before_on = by_piece_count([](int pieces) {
    std::array<std::uint32_t, most_side_pieces + 2> before{};
    for (int kings = 0; kings <= pieces; ++kings) {
        const auto at = static_cast<std::size_t>(kings);
        before[at + 1] = before[at] + PieceCounts{pieces - kings, kings}.size_on(Ranks);
    }
    return before;
});
inline constexpr auto placements_before = placements_before_on<small_ranks>;

[[nodiscard]] constexpr std::uint32_t placement_number(PieceCounts counts, std::uint32_t man_rank,
                                                       std::uint32_t king_rank,
                                                       const BoardRanks& ranks = small_ranks) {
    const auto& before =
        ranks.man_squares == man_squares ? placements_before : placements_before_on<large_ranks>;
    return before[static_cast<std::size_t>(counts.pieces())]
                 [static_cast<std::size_t>(counts.kings)] +
           man_rank * counts.king_ranks_on(ranks) + king_rank;
}

/// The place of a side's placement among all placements of its size.
[[nodiscard]] constexpr std::uint32_t placement_number(const Position& position, Side side) {
    const BoardRanks& ranks = ranks_under(position.variant.rule_set);
    return placement_number(PieceCounts::of(position, side),
                            rank_on(position.men(side), side, ranks),
                            rank_on(position.pieces(side) & position.kings, side, ranks), ranks);
}

/// Every placement of one size as Black's, by number, and the steps that lead from one to another.
class SidePlacements {
public:
    /// Is added to a flying king's step that goes one square further than the step before it.
    static constexpr std::uint32_t flies_on = 1U << 31U;

    explicit SidePlacements(int pieces, RuleSet set = RuleSet::English);

    [[nodiscard]] RuleSet rule_set() const { return set_; }
    [[nodiscard]] std::size_t size() const { return placements_.size(); }
    [[nodiscard]] const SidePlacement& operator[](std::size_t number) const {
        return placements_[number];
    }

    /// The placements that one step makes of this one, on a board with no enemy.
    [[nodiscard]] std::span<const std::uint32_t> steps(std::size_t number) const {
        return {steps_.data() + first_steps_[number], steps_.data() + first_steps_[number + 1]};
    }

private:
    void add(const SidePlacement& placement);

    RuleSet set_;
    std::vector<SidePlacement> placements_;
    std::vector<std::uint32_t> first_steps_{0};
    std::vector<std::uint32_t> steps_;
};

// The names of version 0.1.
using Army [[deprecated("use SidePlacement")]] = SidePlacement;
using Armies [[deprecated("use SidePlacements")]] = SidePlacements;
[[deprecated("use placements_before")]] inline constexpr auto armies_before = placements_before;
[[deprecated("use placement_number")]] constexpr std::uint32_t army_number(
    PieceCounts counts, std::uint32_t man_rank, std::uint32_t king_rank) {
    return placement_number(counts, man_rank, king_rank);
}
[[deprecated("use placement_number")]] constexpr std::uint32_t army_number(const Position& position,
                                                                           Side side) {
    return placement_number(position, side);
}

}  // namespace parlor::checkers::endgame
