#pragma once

#include <span>
#include <string_view>

#include "engine/checkers/pdn/written_game.hpp"

// The tags that say under which rules a game is played.
namespace parlor::checkers::pdn {

/// A number overrules a name, unless that names a game that Parlor does not play.
[[nodiscard]] NamedRules rules_named_by(std::span<const Token> tags);

/// The GameType of `Dialect::algebraic_pool`. A Transcript keeps this tag, so that the game is
/// written as it was read.
inline constexpr std::string_view algebraic_pool_type = "23,W,8,8,A0,0";

// PDN has no tag for this house rule, so these are Parlor's own name and value.
inline constexpr std::string_view captures_tag = "Captures";
inline constexpr std::string_view optional_captures = "optional";

[[nodiscard]] bool makes_captures_optional(std::string_view name, std::string_view value);

}  // namespace parlor::checkers::pdn
