#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "app/tools/arena/entrant.hpp"

namespace parlor::app {

/// Part `index` of `count`, from 1.
struct Shard {
    std::uint64_t index = 1;
    std::uint64_t count = 1;
};

/// Reads "2/8". Throws InputError for anything else.
[[nodiscard]] Shard read_shard(std::string_view text);

/// Many games from one start, of which nothing is kept but who won. They are numbered from 0, and
/// each depends only on the seed and its number.
struct Simulation {
    Match start;
    /// One for each seat. They all move one seat on with each game.
    std::vector<Entrant> entrants;
    /// In all the shards together.
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    Shard shard{};

    /// The shard's games are those from `first_game` up to, but without, `end_game`.
    [[nodiscard]] std::uint64_t first_game() const {
        return games * (shard.index - 1) / shard.count;
    }
    [[nodiscard]] std::uint64_t end_game() const { return games * shard.index / shard.count; }

    [[nodiscard]] std::size_t entrant_in(Seat seat, std::uint64_t game) const {
        const std::size_t seats = entrants.size();
        return (index_of(seat) + seats - game % seats) % seats;
    }
};

struct WinCounts {
    std::uint64_t games = 0;
    std::uint64_t draws = 0;
    std::array<std::uint64_t, max_seats> by_entrant{};
    std::array<std::uint64_t, max_seats> by_seat{};

    WinCounts& operator+=(const WinCounts& other);
    bool operator==(const WinCounts&) const = default;
};

/// Plays the shard's games on `jobs` threads, until they are done or a stop is requested.
/// `on_progress` is called on any thread, but on one at a time. Throws InputError if an outside
/// engine misbehaves.
[[nodiscard]] WinCounts simulate(const Simulation& simulation, int jobs,
                                 const std::stop_token& stop,
                                 const std::function<void(const WinCounts&)>& on_progress);

}  // namespace parlor::app
