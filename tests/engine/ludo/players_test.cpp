#include "engine/ludo/players.hpp"

#include <gtest/gtest.h>

#include "engine/core/random.hpp"
#include "engine/ludo/expectimax.hpp"
#include "engine/ludo/game.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/play.hpp"

namespace parlor::ludo {
namespace {

template <typename Kind = ComputerPlayer>
Decision decide(std::string_view position, const Limits& limits = {}, std::uint64_t seed = 0) {
    return Kind{}.choose(testing::match_of(game(), position), {limits, seed});
}

void expect_all_choose(std::string_view move, std::string_view position) {
    const Match match = testing::match_of(game(), position);
    for (const PlayerKind& kind : players()) {
        EXPECT_EQ(match.state().move_text(kind.make()->choose(match, {}).move), move)
            << kind.name << " in " << position;
    }
}

TEST(LudoPlayers, HitFleeAndAvoidBeingSentHome) {
    expect_all_choose("p1", "green=2,18,0,0 blue=46,0,0,0 die=2");
    expect_all_choose("p1", "green=7,20,0,0 blue=35,0,0,0 die=2");
    expect_all_choose("p1", "green=2,46,0,0 blue=17,19,0,0 die=2");
}

TEST(LudoPlayers, KnowTheOddsOfALastRace) {
    EXPECT_EQ(decide("green=57,57,57,55 blue=57,57,57,56 die=2").win_chance, 1);
    // Each needs one exact roll and Blue rolls first, so Green's chance is a little under a half.
    EXPECT_NEAR(decide("green=57,57,57,55 blue=57,57,57,56 die=1").win_chance, 0.45, 0.03);
}

TEST(LudoPlayers, PlayOnForTheNextPlace) {
    const auto* const race = "finish=all green=57,57,57,57 blue=57,57,57,54 red=1,0,0,0 turn=blue";
    EXPECT_GT(decide(std::string{race} + " die=1").win_chance, 0.95);
}

TEST(LudoPlayers, KeepToTheirLimits) {
    const auto* const position = "green=2,18,0,0 blue=46,3,0,0 die=2";
    EXPECT_EQ(decide(position).depth, 4);
    EXPECT_EQ(decide(position, {.depth = 2}).depth, 2);
    EXPECT_EQ(decide(position, {.level = 8, .depth = 5}).depth, 2);
    EXPECT_LT(decide(position, {.nodes = 1000}).nodes, 1200U);
    EXPECT_EQ(decide<HeuristicPlayer>(position).depth, 1);
}

TEST(LudoPlayers, AtLevelOneOftenMissAHit) {
    const auto* const position = "green=2,18,0,0 blue=46,0,0,0 die=2";
    const Move hit = decide(position).move;
    int misses = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        misses += decide(position, {.level = 1}, seed).move == hit ? 0 : 1;
    }
    EXPECT_NEAR(misses, 45, 15);
}

TEST(LudoPlayers, DoNotChooseTheRoll) {
    EXPECT_EQ(testing::error_of([] { return decide(""); }),
              "the die must be rolled before a piece can be chosen");
}

TEST(LudoHeuristic, BeatsThreeRandomPlayers) {
    constexpr int games = 200;
    Random random{1};
    Budget unlimited{{}, {}};
    int wins = 0;
    for (int played = 0; played < games; ++played) {
        const Colour ours = following(Colour::Green, played);
        Position position = Position::initial({});
        while (!position.is_over()) {
            position = position.after_roll(random.between(1, six));
            if (!position.must_roll()) {
                position = position.after_move(position.mover == ours
                                                   ? best_choice(position, 0, unlimited).piece
                                                   : random.pick(position.movable(position.die)));
            }
        }
        wins += position.has_finished(ours) ? 1 : 0;
    }
    EXPECT_GT(wins, games * 6 / 10);
}

}  // namespace
}  // namespace parlor::ludo
