#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/core/seat.hpp"
#include "engine/ludo/position.hpp"

namespace parlor::ludo {

/// Fills `winners` with those of games between random players from `position`, numbered from
/// `first`. Each depends on nothing but the seed and its number.
void play_at_random(const Position& position, std::uint64_t seed, std::uint64_t first,
                    std::span<std::optional<Seat>> winners);

}  // namespace parlor::ludo
