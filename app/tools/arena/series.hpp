#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <stop_token>
#include <vector>

#include "app/tools/arena/entrant.hpp"
#include "app/tools/arena/standing.hpp"

namespace parlor::app {

/// Games between A and B, numbered from 0. The two games of a pair share an opening and their dice,
/// and A sits first in the even one.
struct Series {
    const CatalogEntry* entry;
    std::array<Entrant, 2> entrants;
    /// One for each pair, from the top again if they run out.
    std::vector<Match> openings;
    std::uint64_t seed = 0;

    [[nodiscard]] const Match& opening_of(std::size_t game) const {
        return openings.at(game / 2 % openings.size());
    }
};

/// 0 for A and 1 for B.
[[nodiscard]] constexpr std::size_t entrant_in(Seat seat, std::size_t game) {
    return (index_of(seat) + game) % 2;
}

struct FinishedGame {
    std::size_t number = 0;
    Record record;
    bool by_forfeit = false;

    [[nodiscard]] GameResult result() const;
};

/// Plays the given games, `jobs` at a time, until they are done or a stop is requested; a game cut
/// short is dropped. `on_finished` is called on any thread, but for one game at a time. Whatever it
/// throws stops the series and is thrown again from here.
void play_series(const Series& series, std::span<const std::size_t> games, int jobs,
                 const std::stop_token& stop,
                 const std::function<void(const FinishedGame&)>& on_finished);

}  // namespace parlor::app
