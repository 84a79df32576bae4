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
    // Each needs one exact roll and Blue rolls first, so Green's chance is 4/9.
    EXPECT_NEAR(decide("green=57,57,57,55 blue=57,57,57,56 die=1").win_chance, 4.0 / 9, 0.02);
}

TEST(LudoPlayers, PlayOnForTheNextPlace) {
    const auto* const race = "finish=all green=57,57,57,57 blue=57,57,57,54 red=1,0,0,0 turn=blue";
    EXPECT_GT(decide(std::string{race} + " die=1").win_chance, 0.95);
}

TEST(LudoPlayers, KeepToTheirLimits) {
    const auto* const position = "green=2,18,0,0 blue=46,3,0,0 die=2";
    EXPECT_EQ(decide<ExpectimaxPlayer>(position).depth, 3);
    EXPECT_EQ(decide(position, {.depth = 2}).depth, 2);
    EXPECT_EQ(decide(position, {.level = 8, .depth = 5}).depth, 2);
    EXPECT_LT(decide(position, {.nodes = 1000}).nodes, 1200U);
    EXPECT_EQ(decide<HeuristicPlayer>(position).depth, 1);
}

TEST(LudoPlayers, AtLevelTenSearchOnlyCloseCalls) {
    const auto* const hit = "green=2,18,0,0 blue=46,3,0,0 die=2";
    // One step from a plain square to another, with no enemy out.
    const auto* const close = "green=2,6,0,0 blue=0,0,0,0 die=1";
    EXPECT_EQ(decide(hit).depth, 1);
    EXPECT_EQ(decide(close).depth, 3);
    EXPECT_EQ(decide(close, {.level = 9}).depth, 1);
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

/// The games of 200 that one colour wins, in each seat in turn. With no judge a colour is random.
int wins_by(Evaluation ours, std::optional<Evaluation> theirs) {
    Random random{1};
    Budget unlimited{{}, {}};
    int wins = 0;
    for (int played = 0; played < 200; ++played) {
        const PlayerColor color = following(PlayerColor::Green, played);
        Position position = Position::initial({});
        while (!position.is_over()) {
            position = position.after_roll(random.between(1, six));
            if (!position.must_roll()) {
                const auto judge = position.mover == color ? ours : theirs;
                position =
                    position.after_move(judge ? best_choice(position, 0, unlimited, *judge).piece
                                              : random.pick(position.movable(position.die)));
            }
        }
        wins += position.has_finished(color) ? 1 : 0;
    }
    return wins;
}

TEST(LudoHeuristic, BeatsThreeRandomPlayers) {
    EXPECT_GT(wins_by(Evaluation::Heuristic, std::nullopt), 120);
}

TEST(LudoNetwork, BeatsThreeHeuristicPlayers) {
    // An even share is 50.
    EXPECT_GT(wins_by(Evaluation::Learned, Evaluation::Heuristic), 60);
}

}  // namespace
}  // namespace parlor::ludo
