// The limits of a search hold where the move is forced, and with many threads.

#include <gtest/gtest.h>

#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/game.hpp"
#include "engine/core/random.hpp"
#include "engine/ludo/game.hpp"
#include "engine/ludo/players.hpp"
#include "engine/search/monte_carlo_player.hpp"

namespace parlor::limits_test {

Match start_of(const Game& game) {
    return {game, game.start(resolve_options(game.info().options, {}, Frontend::Protocol))};
}

/// The first place in a random game at which a seat has one move only.
Match first_forced_move(const Game& game) {
    Match match = start_of(game);
    for (Random random{1}; match.state().turn().by_chance || match.state().move_count() > 1;) {
        match.play(random.pick(match.state().legal_moves()));
    }
    return match;
}

template <typename Chooser>
void expect_a_search_only_if_asked(const Game& game, std::uint64_t nodes) {
    const Match match = first_forced_move(game);
    EXPECT_GE(Chooser{}.choose(match, {{.nodes = nodes}}).nodes, nodes);
    EXPECT_LT(Chooser{}.choose(match, {{.use_book = false}}).nodes, nodes);
    const Limits timed{.time = std::chrono::minutes{1}, .use_book = false};
    EXPECT_LT(Chooser{}.choose(match, {timed}).nodes, nodes);
}

TEST(AForcedMove, IsSearchedOnlyIfNodesAreGiven) {
    expect_a_search_only_if_asked<checkers::ComputerPlayer>(checkers::game(), 50'000);
    expect_a_search_only_if_asked<ludo::ComputerPlayer>(ludo::game(), 10'000);
    expect_a_search_only_if_asked<ludo::ExpectimaxPlayer>(ludo::game(), 10'000);
    expect_a_search_only_if_asked<MonteCarloPlayer>(checkers::game(), 200);
}

TEST(AForcedMove, IsSearchedToTheDepthGiven) {
    const Match match = first_forced_move(checkers::game());
    const Limits limits{.depth = 9, .nodes = 3'000'000};
    EXPECT_EQ(checkers::ComputerPlayer{}.choose(match, {limits}).depth, 9);
}

TEST(ManyThreads, DoNotSearchOnceTheTimeIsUpOrAStopHasCome) {
    const Match match = start_of(checkers::game());
    const Limits no_time{.time = Milliseconds{0}, .threads = 64, .use_book = false};
    EXPECT_LE(checkers::ComputerPlayer{}.choose(match, {no_time}).nodes, 1U);

    std::stop_source stop;
    stop.request_stop();
    const Request stopped{.limits = {.depth = 12, .threads = 64}, .stop = stop.get_token()};
    EXPECT_LE(checkers::ComputerPlayer{}.choose(match, stopped).nodes, 1U);
}

}  // namespace parlor::limits_test
