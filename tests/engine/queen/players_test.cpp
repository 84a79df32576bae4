#include <algorithm>
#include <limits>

#include <gtest/gtest.h>

#include "engine/queen/cold.hpp"
#include "engine/queen/computer_player.hpp"
#include "engine/queen/game.hpp"
#include "engine/queen/notation.hpp"
#include "engine/queen/perfect_play.hpp"
#include "engine/search/random_player.hpp"
#include "tests/support/play.hpp"

namespace parlor::queen {
namespace {

Cell choice(const Match& match, int level, std::uint64_t seed = 0) {
    return to_target(ComputerPlayer{}.choose(match, {{.level = level}, seed}).move);
}

/// The length of the game from each square, worked backwards from the goal with no theory. It is
/// even where the mover loses.
Board<int> plies_by_brute_force(Extent extent) {
    constexpr int no_win = std::numeric_limits<int>::max();
    Board<int> plies{extent};
    for (const Cell square : cells_of(extent)) {
        int quickest_win = no_win;
        int slowest_loss = 0;
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
            for (Cell to = square - step; to.x >= 0 && to.y >= 0; to = to - step) {
                const int length = plies[to] + 1;
                if (length % 2 == 1 && length < quickest_win) {
                    quickest_win = length;
                } else if (length > slowest_loss) {
                    slowest_loss = length;
                }
            }
        }
        plies[square] = quickest_win == no_win ? slowest_loss : quickest_win;
    }
    return plies;
}

TEST(QueenPerfectPlay, AgreesWithBruteForceOn200By200) {
    constexpr int size = 200;
    const Board<int> plies = plies_by_brute_force({size, size});
    std::vector<Cell> cold = cells_of({size, size});
    std::erase_if(cold, [&](Cell square) { return plies[square] % 2 == 1; });
    std::ranges::sort(cold, {}, [](Cell c) { return std::pair{c.x + c.y, c.x}; });
    EXPECT_EQ(static_cast<int>(cold.size()), 2 * last_pair_within(size) + 1);

    for (const Cell square : cells_of({size, size})) {
        ASSERT_EQ(is_cold(square), plies[square] % 2 == 0) << to_text(square);
        if (square == goal) {
            continue;
        }
        const Position position{size, square};
        const auto first = std::ranges::find_if(cold, [&](Cell c) { return position.allows(c); });
        const Cell step = square.x >= square.y ? Cell{1, 0} : Cell{0, 1};
        const Cell expected = first == cold.end() ? square - step : *first;

        const Proof proof = perfect_play(position);
        ASSERT_EQ(proof.verdict, first == cold.end() ? Verdict::Loss : Verdict::Win);
        ASSERT_EQ(proof.plies, plies[square]) << to_text(square);
        ASSERT_EQ(plies[to_target(proof.move)], plies[square] - 1) << to_text(square);
        const Match match{game(), game().start({{"size", "200"}})->after(to_move(square))};
        ASSERT_TRUE(choice(match, max_level) == expected) << to_text(square);
    }
}

TEST(QueenColdSquares, AreExactWhereFloatingPointIsNot) {
    // φ times a Fibonacci number falls just short of the next one and just past it by turns.
    std::int64_t previous = 1;
    bool falls_short = true;
    for (std::int64_t k = 1; k <= max_size; falls_short = !falls_short) {
        const std::int64_t next = previous + k;
        EXPECT_EQ(floor_times_phi(k), falls_short ? next - 1 : next) << k;
        previous = std::exchange(k, next);
    }
    EXPECT_TRUE(is_cold({165'580'140, 267'914'295}));
    EXPECT_FALSE(is_cold({165'580'141, 267'914'296}));
}

TEST(QueenPlayers, TopLevelPlacesHerOnAColdSquare) {
    for (const int size : {3, 4, 5, 6, 7, 8, 40, max_size}) {
        const Match match = testing::match_of(game(), "", "", {{"size", std::to_string(size)}});
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Cell square = choice(match, max_level, seed);
            EXPECT_TRUE(is_cold(square) && match.state().is_legal(to_move(square))) << size;
        }
    }
}

TEST(QueenPlayers, LowLevelsKnowOnlyTheSquaresNearTheCorner) {
    const auto finds = [](std::string_view from, int level) {
        const Match match = testing::match_of(game(), from);
        int found = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            found += is_cold(choice(match, level, seed)) ? 1 : 0;
        }
        return found;
    };
    EXPECT_EQ(finds("7,7", 1), 20);
    EXPECT_LT(finds("7,2", 1), 10);
    EXPECT_EQ(finds("7,2", 3), 20);
    EXPECT_LT(finds("30,19", 3), 10);
    EXPECT_EQ(finds("30,19", 9), 20);
    EXPECT_LT(finds("300,190", 9), 10);
}

TEST(QueenPlayers, TheLevelThatGivesHintsMissesNoWinOnAShownBoard) {
    const Match start =
        testing::match_of(game(), "", "", {{"size", std::to_string(max_shown_size)}});
    EXPECT_TRUE(is_cold(choice(start, max_level - 1)));
    for (const Move placing : start.state().legal_moves()) {
        const Match match{game(), start.state().after(placing)};
        EXPECT_NE(is_cold(to_target(placing)), is_cold(choice(match, max_level - 1)));
    }
}

TEST(QueenPlayers, AllPlayOutTheLargestBoard) {
    for (int level = min_level; level <= max_level; ++level) {
        Match match = testing::match_of(game(), "", "", {{"size", std::to_string(max_size)}});
        while (!match.outcome()) {
            const Request request{{.level = level}, match.ply()};
            match.play(match.ply() % 2 == 0 ? ComputerPlayer{}.choose(match, request).move
                                            : RandomPlayer{}.choose(match, request).move);
        }
        EXPECT_TRUE(level < max_level || match.outcome()->winner == Seat::First);
    }
}

}  // namespace
}  // namespace parlor::queen
