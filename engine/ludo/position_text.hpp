#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/options.hpp"
#include "engine/ludo/position.hpp"

namespace parlor::ludo {

/// The game's options: players, rules, finish, length, and a switch for each house rule.
[[nodiscard]] std::vector<OptionSpec> option_specs();
/// `options` have been through `resolve_options`. Throws InputError for a house rule under one of
/// LUDOpy's rule sets.
[[nodiscard]] Setup setup_from(const Options& options);
/// Names the nearest preset, and only the switches that differ from it.
[[nodiscard]] Options options_of(const Setup& setup);

/// "rules=danish finish=first green=0,0,12,57 blue=0,0,0,0 turn=green die=4".
[[nodiscard]] std::string to_text(const Position& position);

/// `options` give the rules and the finish where the text does not. Throws an InputError for text
/// that is malformed or contradicts itself.
[[nodiscard]] Position read_position(std::string_view text, const Options& options);

/// The colours that have finished, the winner first.
[[nodiscard]] std::vector<PlayerColor> finishers_of(const Position& position);
/// Those, and then the colours that are still racing.
[[nodiscard]] std::vector<PlayerColor> final_order_of(const Position& position);

}  // namespace parlor::ludo
