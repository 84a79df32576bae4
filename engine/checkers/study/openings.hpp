#pragma once

#include <span>

#include "engine/core/game.hpp"

namespace parlor::checkers {

/// The 156 three-move openings that the American Checker Federation holds playable, in its order.
[[nodiscard]] std::span<const Opening> ballots();

}  // namespace parlor::checkers
