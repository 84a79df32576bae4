#include <gtest/gtest.h>

#include "engine/checkers/classic_player.hpp"
#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/game.hpp"
#include "engine/checkers/score.hpp"
#include "engine/core/solver.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/position_text.hpp"
#include "engine/draughts/state.hpp"
#include "tests/support/play.hpp"

namespace parlor::checkers {
namespace {

template <typename Kind = ComputerPlayer>
std::string choice(const Match& match, const Limits& limits, std::uint64_t seed = 0) {
    return match.state().move_text(Kind{}.choose(match, {limits, seed}).move);
}

std::optional<Seat> winner_of(Match match, int black_level, int white_level, std::uint64_t seed) {
    ComputerPlayer player;
    while (!match.outcome()) {
        const int level = match.state().turn().seat == Seat::First ? black_level : white_level;
        match.play(player.choose(match, {{.level = level}, seed + match.ply()}).move);
    }
    return match.outcome()->winner;
}

TEST(CheckersClassic, CountsPiecesKingsAndEdgeMen) {
    EXPECT_EQ(classic_score(Position::initial()), 0);
    EXPECT_EQ(classic_score(read_position("B:W18:B10,11")), 100);
    EXPECT_EQ(classic_score(read_position("W:W18:BK10")), -50);
    EXPECT_EQ(classic_score(read_position("B:W18:B12")), 10);
}

TEST(CheckersPlayers, GiveOneToTakeTwo) {
    const Match match = testing::match_of(game(), "B:W22,23,29,32:B7,10,14,15");
    EXPECT_EQ(choice(match, {.level = 6}), "14-18");
    EXPECT_EQ(choice<ClassicPlayer>(match, {.level = 4}), "14-18");
}

TEST(CheckersSearch, PlaysOutCapturesPastItsHorizon) {
    // 14-18 would be taken for nothing.
    const Match match = testing::match_of(game(), "B:W23,32:B14");
    EXPECT_EQ(choice(match, {.depth = 1, .use_tables = false}), "14-17");
}

TEST(CheckersSearch, KeepsToItsLimits) {
    const Match match = testing::match_of(game());
    EXPECT_EQ(ComputerPlayer{}.choose(match, {{.depth = 7}}).depth, 7);
    EXPECT_NEAR(static_cast<double>(ComputerPlayer{}.choose(match, {{.nodes = 20'000}}).nodes),
                20'000, 100);
}

TEST(CheckersSearch, TheLosingSideHeadsForARepetition) {
    const Match match = testing::match_of(game(), "B:WK31,K32,K29:BK1", "1-5 32-28 5-1 28-32");
    const Decision decision = ComputerPlayer{}.choose(match, {{.depth = 6, .use_tables = false}});
    EXPECT_EQ(match.state().move_text(decision.move), "1-5");
    EXPECT_EQ(decision.score, 0);
}

TEST(CheckersLevels, LevelOneOverlooksRepliesButNeverMissesTheBiggerCapture) {
    const Match can_hang_a_man = testing::match_of(game(), "B:W23,32:B14");
    const Match one_or_two = testing::match_of(game(), "B:W14,16,24:B5,9,12");
    int hung = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        hung += choice(can_hang_a_man, {.level = 1}, seed) == "14-18" ? 1 : 0;
        EXPECT_EQ(choice(can_hang_a_man, {.level = 6}, seed), "14-17");
        EXPECT_EQ(choice(one_or_two, {.level = 1}, seed), "12x19x28");
    }
    EXPECT_GT(hung, 10);
    EXPECT_LT(hung, 50);
}

TEST(CheckersLevels, AHigherLevelWins) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        EXPECT_EQ(winner_of(testing::match_of(game()), 4, 1, seed * 1000), Seat::First);
    }
    EXPECT_EQ(winner_of(testing::match_of(game()), 3, 6, 0), Seat::Second);
}

TEST(CheckersLevels, EvenLevelOneFinishesAWonGame) {
    for (const char* const start : {"B:WK32:BK1,K2", "B:WK32,K28:BK1,K2,K3,K4"}) {
        EXPECT_EQ(winner_of(testing::match_of(game(), start), 1, 7, 0), Seat::First) << start;
    }
}

TEST(CheckersSearch, DrivesAKingOutOfTheDoubleCornerWithoutTables) {
    Match match = testing::match_of(game(), "B:WK32:BK1,K2");
    while (!match.outcome()) {
        match.play(ComputerPlayer{}.choose(match, {{.nodes = 5'000, .use_tables = false}}).move);
    }
    EXPECT_EQ(match.outcome()->winner, Seat::First);
}

TEST(CheckersSearch, SeesThroughACaptureIntoTheTables) {
    const Match match = testing::match_of(game(), "B:W18,K32:BK1,K2,14");
    EXPECT_TRUE(is_decisive(ComputerPlayer{}.choose(match, {{.depth = 1}}).score));
    EXPECT_FALSE(
        is_certain(ComputerPlayer{}.choose(match, {{.depth = 1, .use_tables = false}}).score));
}

TEST(CheckersSearch, AnswersTheSameToTheSameLimit) {
    const Match match = testing::match_of(game(), "", "11-15 23-19");
    ComputerPlayer player;
    const Decision first = player.choose(match, {{.depth = 9}, 1});
    const Decision second = player.choose(match, {{.depth = 9}, 2});
    EXPECT_EQ(first.nodes, second.nodes);
    EXPECT_EQ(first.line, second.line);
}

/// The score of best play within `depth` plies, by trying everything.
int brute_force(const Position& position, int depth, int ply = 0) {
    const RouteList routes = legal_routes(position);
    if (routes.empty() || depth == 0) {
        return routes.empty() ? loss_in(ply) : 0;
    }
    int best = -infinite_score;
    for (const Route& route : routes) {
        best = std::max(best, -brute_force(position.after(route), depth - 1, ply + 1));
    }
    return best;
}

TEST(CheckersProver, GivesTheDistanceThatBruteForceFinds) {
    constexpr int depth = 6;
    int proved = 0;
    Random random{11};
    while (proved < 40) {
        Match match = testing::match_of(game());
        while (!match.outcome()) {
            match.play(random.pick(match.state().legal_moves()));
        }
        match.go_to(match.ply() - 1 - random.below(depth));
        const Position& position = position_of(match.state());
        const int score = brute_force(position, depth);
        if (score == 0) {
            continue;
        }
        ++proved;
        const Proof proof = game().solver()->solve(match.state(), {}).value();
        EXPECT_EQ(proof.verdict, score > 0 ? Verdict::Win : Verdict::Loss) << to_fen(position);
        EXPECT_EQ(proof.plies, win_score - std::abs(score)) << to_fen(position);
        EXPECT_EQ(-brute_force(position.after(to_route(proof.move)), depth - 1, 1), score);
    }
}

TEST(CheckersProver, NeverGuesses) {
    const Match far_ahead = testing::match_of(game(), "B:W29-32:B1-12");
    EXPECT_FALSE(game().solver()->solve(far_ahead.state(), {{.nodes = 20'000}}));
}

}  // namespace
}  // namespace parlor::checkers
