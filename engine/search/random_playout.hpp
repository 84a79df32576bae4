#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/core/game.hpp"

namespace parlor {

/// Plays whole games between random players in bulk, many times faster than a Match can.
class RandomPlayout {
public:
    virtual ~RandomPlayout() = default;

    /// In version 0.1 a game offered this only by inheriting it.
    [[deprecated("use Game::random_playout")]] static const RandomPlayout* of(const Game& game) {
        return dynamic_cast<const RandomPlayout*>(&game);
    }

    /// Fills `winners` with the results of games from `state`, numbered from `first`; a draw has no
    /// winner. Each depends on nothing but the seed and its number.
    virtual void play_at_random(const State& state, std::uint64_t seed, std::uint64_t first,
                                std::span<std::optional<Seat>> winners) const = 0;
};

}  // namespace parlor
