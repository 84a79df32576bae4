#pragma once

#include <cstdint>

#include "engine/checkers/position.hpp"

namespace parlor::checkers {

/// How much a player knows about the game.
enum class Judgement : std::uint8_t {
    /// Counts pieces, races for kings and chases the enemy. It has never heard of the back row.
    Naive,
    Full,
};

/// The worth of a position in which no capture is pending, for the side to move.
[[nodiscard]] int evaluate(const Position& position, Judgement judgement);

}  // namespace parlor::checkers
