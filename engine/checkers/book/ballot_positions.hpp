#pragma once

#include <array>
#include <span>

#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// The positions after each move of a three-move opening.
using BallotPositions = std::array<Position, 3>;

/// In the order of `ballots`.
[[nodiscard]] std::span<const BallotPositions> ballot_positions();

[[nodiscard]] bool is_ballot_position(const Position& position);

}  // namespace parlor::checkers
