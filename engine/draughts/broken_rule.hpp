#pragma once

#include <optional>
#include <string>

#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// Names the rule against a capture that looks possible but is not legal, such as "You must take
/// the most pieces: 3". It goes from `from` and lands on `to` at its first hop or at its end; with
/// no `to`, any capture by that piece counts. Empty if it is legal, or if it is no capture at all.
[[nodiscard]] std::string broken_capture_rule(const Position& position, Square from,
                                              std::optional<Square> to);

}  // namespace parlor::checkers
