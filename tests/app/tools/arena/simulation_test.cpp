#include "app/tools/arena/simulation.hpp"

#include <gmock/gmock.h>

#include "app/tools/arena/simulation_report.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/play.hpp"

namespace parlor {
namespace {

Simulation simulation_of(std::string_view game, const std::vector<std::string>& players,
                         std::uint64_t games, std::string_view position = "") {
    const CatalogEntry& entry = find_game(catalog(), game);
    Simulation simulation{testing::match_of(entry.game(), position), {}, games, 5};
    for (const std::string& player : players) {
        simulation.entrants.push_back(read_entrant(entry, player, {}));
    }
    return simulation;
}

WinCounts counts_of(const Simulation& simulation, int jobs = 1) {
    return simulate(simulation, jobs, {}, [](const WinCounts& /*so_far*/) {});
}

constexpr std::string_view short_race = "green=57,57,50,44 blue=57,57,49,47";

TEST(Simulation, CountsTheSameOnAnyThreadsAndInAnyShards) {
    for (const std::string first : {"random", "heuristic"}) {
        Simulation simulation = simulation_of("ludo", {first, "random"}, 50, short_race);
        const WinCounts whole = counts_of(simulation);
        EXPECT_EQ(whole.by_entrant[0] + whole.by_entrant[1], 50U);
        EXPECT_EQ(counts_of(simulation, 3), whole);

        WinCounts sum;
        for (const auto* const shard : {"1/3", "2/3", "3/3"}) {
            simulation.shard = read_shard(shard);
            sum += counts_of(simulation);
        }
        EXPECT_EQ(sum, whole);
    }
}

TEST(Simulation, MovesEveryPlayerOneSeatOnWithEachGame) {
    const auto* const green_wins = "green=57,57,57,56 yellow=0,0,0,0 blue=0,0,0,0 die=1";
    const Simulation simulation =
        simulation_of("ludo", {"heuristic", "random", "random"}, 5, green_wins);
    const SimulationReport report{simulation, counts_of(simulation)};
    EXPECT_THAT(report.counts.by_seat, ::testing::ElementsAre(5, 0, 0, 0));
    EXPECT_THAT(report.counts.by_entrant, ::testing::ElementsAre(2, 1, 2, 0));
    EXPECT_THAT(report.text(), testing::has_pattern("heuristic +2 +40.00%  11.76% to 76.93%"));
    EXPECT_THAT(report.json(), testing::has_pattern(R"("wins": \[\s*2,\s*1,\s*2\s*\])"));
}

TEST(Simulation, KeepsWhatItHasCountedWhenItIsStopped) {
    std::stop_source stop;
    const WinCounts counts = simulate(simulation_of("queen", {"random", "random"}, 1000), 1,
                                      stop.get_token(), [&](const WinCounts& so_far) {
                                          if (so_far.games == 3) {
                                              stop.request_stop();
                                          }
                                      });
    EXPECT_EQ(counts.games, 3U);
    EXPECT_EQ(counts.draws, 0U);
}

TEST(Simulation, SaysWhatIsWrongWithAShardOrAnEngine) {
    EXPECT_THAT(testing::error_of([] { return read_shard("3"); }), ::testing::HasSubstr("I/N"));
    EXPECT_THAT(testing::error_of([] { return read_shard("0/4"); }),
                ::testing::HasSubstr("from 1 to 4"));
    // Unix and Windows both have this program, which prints a name and ends.
    EXPECT_THAT(testing::error_of([] {
                    return counts_of(simulation_of("ludo", {"hostname", "random"}, 9, short_race));
                }),
                ::testing::StartsWith("game 1: the engine 'hostname' "));
}

}  // namespace
}  // namespace parlor
