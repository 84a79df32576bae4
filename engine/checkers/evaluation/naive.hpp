#pragma once

#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// A beginner's opinion of a position, for the side to move: it counts pieces, races for kings and
/// chases the enemy, and does not value the back row. Training starts from it.
[[nodiscard]] int naive_score(const Position& position);

}  // namespace parlor::checkers
