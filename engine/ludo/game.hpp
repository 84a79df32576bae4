#pragma once

#include <vector>

#include "engine/core/game.hpp"
#include "engine/core/player.hpp"

namespace parlor::ludo {

[[nodiscard]] const Game& game();

/// The game's own computer players, the main one first.
[[nodiscard]] std::vector<PlayerKind> players();

}  // namespace parlor::ludo
