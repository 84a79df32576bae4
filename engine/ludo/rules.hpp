#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/core/translation.hpp"

namespace parlor::ludo {

enum class RuleSet : std::uint8_t { Danish, Ludopy13, Ludopy15 };

inline constexpr std::array all_rule_sets{RuleSet::Danish, RuleSet::Ludopy13, RuleSet::Ludopy15};

/// Everything in which the rule sets differ. The defaults are the Danish game.
struct Rules {
    std::string_view name;
    std::string_view title;

    /// The place after the ring, and the last place.
    int lane = 52;
    int goal = 57;

    /// The rolls that a colour with every piece at home gets for a six.
    int tries = 3;
    /// If not zero, the first round has this many tries instead, and its sixes earn no roll.
    int first_round_tries = 0;

    /// A piece that overshoots the goal comes back by the whole die, not by the excess.
    bool bounces_by_whole_die = false;
    /// The first place of a lane counts as part of the ring, and also as its colour's start.
    bool lane_touches_ring = false;
    /// A pair holds a start square against an arriving piece, as it does a plain square.
    bool pairs_hold_starts = false;
    /// A piece that a pair sends home from a star still strikes at the next star.
    bool stars_judged_apart = false;
    /// A colour that has finished goes on rolling, with nothing to move.
    bool finishers_roll = false;
    bool green_always_plays = false;
};

/// What the code of the Python library LUDOpy does, which is not what its manual says.
[[nodiscard]] constexpr Rules ludopy_rules(std::string_view name, std::string_view title, int lane,
                                           int goal) {
    return {.name = name,
            .title = title,
            .lane = lane,
            .goal = goal,
            .tries = 1,
            .first_round_tries = 4,
            .bounces_by_whole_die = true,
            .lane_touches_ring = true,
            .pairs_hold_starts = true,
            .stars_judged_apart = true,
            .finishers_roll = true,
            .green_always_plays = true};
}

inline constexpr std::array<Rules, all_rule_sets.size()> rule_books{
    Rules{.name = "danish", .title = tr_later("Danish")},
    ludopy_rules("ludopy-1.3", tr_later("LUDOpy 1.3"), 53, 59),
    ludopy_rules("ludopy-1.5", tr_later("LUDOpy 1.5"), 52, 57),
};

[[nodiscard]] constexpr const Rules& rules_of(RuleSet set) {
    return rule_books[static_cast<std::size_t>(set)];
}

}  // namespace parlor::ludo
