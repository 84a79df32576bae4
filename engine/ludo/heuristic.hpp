#pragma once

#include "engine/ludo/position.hpp"

namespace parlor::ludo {

/// How far each colour has come, in squares, less what it can expect to lose to hits.
[[nodiscard]] PerColor<float> standings(const Position& position);

/// Each racing colour's chance to be the next to finish. Somebody must be racing.
using Chances = PerColor<float>;
[[nodiscard]] Chances chances_of(const Position& position);

}  // namespace parlor::ludo
