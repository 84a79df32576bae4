#pragma once

#include <map>
#include <numeric>

#include <gmock/gmock.h>

#include "app/catalog/catalog.hpp"
#include "app/tools/arena/openings.hpp"
#include "app/tools/arena/series_folder.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"

namespace parlor::arena_test {

using ::testing::ElementsAre;
using testing::error_of;
using ::testing::HasSubstr;

inline const CatalogEntry& entry_of(std::string_view game) {
    return find_game(catalog(), game);
}

inline Match start_of(std::string_view game) {
    return testing::match_of(entry_of(game).game());
}

inline Series series_of(std::string_view game, std::string_view a, std::string_view b,
                        std::string_view openings, Milliseconds grace = std::chrono::seconds{60}) {
    const CatalogEntry& entry = entry_of(game);
    return {&entry,
            {read_entrant(entry, a, {.grace = grace}), read_entrant(entry, b, {.grace = grace})},
            read_openings(start_of(game), openings, "openings")};
}

inline std::map<std::size_t, FinishedGame> played(const Series& series, std::size_t count,
                                                  int jobs = 1) {
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::map<std::size_t, FinishedGame> games;
    play_series(series, numbers, jobs, {},
                [&](const FinishedGame& game) { games.emplace(game.number, game); });
    return games;
}

}  // namespace parlor::arena_test
