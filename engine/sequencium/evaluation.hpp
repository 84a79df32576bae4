#pragma once

#include "engine/sequencium/contest.hpp"
#include "engine/sequencium/score.hpp"

namespace parlor::sequencium {

/// In hundredths of a point, and tuned by self-play. A head is a cell where a chain could go on.
namespace weight {
inline constexpr int territory = 31;
inline constexpr int territory_beside_chain = 26;
inline constexpr int cell_to_invade = 24;
inline constexpr int cell_beside_head = 17;
inline constexpr int head = 49;
inline constexpr int most_heads = 3;
inline constexpr int head_in_reach_of_rival = -50;
/// The share, in percent, of the lesser of what a side has secured and what it hopes for.
inline constexpr int fallback = 30;
}  // namespace weight

/// The disputed cells that each side would get to first.
template <typename Set>
[[nodiscard]] BySide<Set> territories(const Contest<Set>& contest) {
    const BasicPosition<Set>& position = contest.position();
    BySide<Set> owned;
    BySide<Set> waves{{position.frontier(red), position.frontier(blue)}};
    for (Set open = contest.disputed(); !open.empty();) {
        const BySide<Set> arrivals{{waves[red] & open, waves[blue] & open}};
        for (const Seat side : sides) {
            owned[side] |= arrivals[side] - arrivals[opponent(side)];
            waves[side] = position.lattice().around(arrivals[side]);
        }
        open -= arrivals[red] | arrivals[blue];
    }
    return owned;
}

/// How high the most promising of a side's unfinished chains looks set to grow.
template <typename Set>
[[nodiscard]] int hope(const Contest<Set>& contest, Seat side, const BySide<Set>& territory) {
    const Lattice<Set>& lattice = contest.position().lattice();
    const Set own = territory[side];
    const Set rivals = territory[opponent(side)];
    int best = 0;
    for (Set starts = contest.position().frontier(side) & contest.disputed(); !starts.empty();) {
        const int top = contest.top_offer(side, starts);
        Set heads;
        for (const Index cell : starts) {
            heads |= contest.position().offer(side, cell) == top ? Set::of(cell) : Set{};
        }
        const Set beside = lattice.around(heads) & contest.disputed();
        const Set room = lattice.flood(heads, contest.disputed() - rivals);
        best =
            std::max(best, (top - 1) * point +
                               weight::territory_beside_chain * lattice.flood(beside, own).size() +
                               weight::cell_to_invade * (lattice.around(room) & rivals).size() +
                               weight::cell_beside_head * beside.size() +
                               weight::head * std::min(heads.size(), weight::most_heads) +
                               weight::head_in_reach_of_rival * (heads - own).size());
        starts -= room;
    }
    return best;
}

/// An estimate of the value that a side will reach.
template <typename Set>
[[nodiscard]] int prospect(const Contest<Set>& contest, Seat side, const BySide<Set>& territory) {
    const int hoped = hope(contest, side, territory);
    const int secured = contest.secured(side) * point;
    return std::max(hoped, secured) - weight::fallback * std::abs(hoped - secured) / 100 +
           weight::territory * territory[side].size();
}

/// The mover's expected lead.
template <typename Set>
[[nodiscard]] int evaluate(const Contest<Set>& contest) {
    const BySide<Set> territory = territories(contest);
    return std::clamp(prospect(contest, contest.mover(), territory) -
                          prospect(contest, opponent(contest.mover()), territory),
                      -certainty, certainty);
}

}  // namespace parlor::sequencium
