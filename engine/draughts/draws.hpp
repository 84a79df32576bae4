#pragma once

#include <vector>

#include "engine/core/game.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers {

[[nodiscard]] const DrawRules& draw_rules_of(RuleSet set);

/// The limits that the rule set puts on the ending that is on the board.
[[nodiscard]] std::vector<EndingLimit> ending_limits_of(const Position& position);

/// Whether one of those limits has this id.
[[nodiscard]] bool has_ending_limit(const Position& position, int id);

/// How many reversible plies in a row make a draw for certain, with these pieces.
[[nodiscard]] int plies_to_draw(const Position& position);

/// The least that `plies_to_draw` gives under a rule set.
[[nodiscard]] int fewest_plies_to_draw(const Rules& rules);

}  // namespace parlor::checkers
