#include <gmock/gmock.h>

#include "engine/checkers/game.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/position_text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/play.hpp"

namespace parlor::checkers {
namespace {

using testing::match_of;

class CheckersRuleCase : public ::testing::TestWithParam<std::vector<std::string>> {};

TEST_P(CheckersRuleCase, HasExactlyTheListedMoves) {
    const auto& row = GetParam();
    const Match match = match_of(game(), row.at(1));
    EXPECT_EQ(testing::moves_text(match.state()), row.at(2)) << row.at(0);
    if (row.at(2).empty()) {
        EXPECT_EQ(match.outcome().value().winner, opponent(match.state().turn().seat));
    }
}

INSTANTIATE_TEST_SUITE_P(Table, CheckersRuleCase,
                         ::testing::ValuesIn(testing::table_rows(
                             testing::source_path("tests/engine/draughts/english_rules.tsv"))));

TEST(CheckersRules, PerftMatchesThePublishedCounts) {
    int depth = 0;
    for (const auto leaves : {7U, 49U, 302U, 1469U, 7361U, 36768U, 179740U, 845931U, 3963680U}) {
        EXPECT_EQ(perft(Position::initial(), ++depth), leaves);
    }
}

/// The subset of `squares` that the bits of `choice` pick.
SquareSet subset(SquareSet squares, unsigned choice) {
    SquareSet picked{};
    for (const Square square : squares) {
        picked |= choice % 2 == 1 ? SquareSet{square} : SquareSet{};
        choice /= 2;
    }
    return picked;
}

TEST(CheckersRules, TheRouteListHasRoomForEveryJump) {
    // The other three lattices are this one, mirrored.
    const auto lattice = SquareSet::numbered(1, 3, 10, 12, 17, 19, 26, 28);
    const auto links = SquareSet::numbered(6, 7, 8, 14, 15, 16, 22, 23, 24);
    std::size_t most = 0;
    for (unsigned choice = 0; choice < 256U * 512U; ++choice) {
        const SquareSet kings = subset(lattice, choice % 256);
        const Position position{kings, subset(links, choice / 256), kings};
        most = std::max(most, must_capture(position) ? legal_routes(position).size() : 0);
    }
    EXPECT_GT(most, 12U);
    EXPECT_LE(4 * most, max_routes);
}

TEST(CheckersRules, TheThirdOccurrenceIsADraw) {
    Match match = match_of(game(), "B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
    EXPECT_FALSE(match.outcome());
    match.play("28-32");
    EXPECT_EQ(match.outcome(), (Outcome{{}, "The same position has come up 3 times."}));
}

/// Plays kings' steps that neither offer a capture nor end the game early.
void shuffle_kings(Match& match, std::size_t until_ply) {
    Random random{3};
    while (match.ply() < until_ply) {
        const Move move = random.pick(match.state().legal_moves());
        if (!match.state().is_reversible(move)) {
            continue;
        }
        match.play(move);
        if (must_capture(read_position(match.state().text())) ||
            (match.outcome() && match.reversible_plies() < no_progress_plies)) {
            match.go_to(match.ply() - 1);
        }
    }
}

TEST(CheckersRules, EightyPliesWithoutProgressAreADraw) {
    Match match = match_of(game(), "B:WK31,K32:BK1,K2,4");
    shuffle_kings(match, 79);
    EXPECT_FALSE(match.outcome());
    shuffle_kings(match, 80);
    EXPECT_THAT(match.outcome().value().reason, ::testing::HasSubstr("40 moves each"));
    EXPECT_FALSE(match.outcome().value().winner);
}

TEST(CheckersRules, AMoveByAManRestartsTheCount) {
    const Match match = match_of(game(), "B:WK32:BK1,4", "1-5 32-28 4-8 28-32");
    EXPECT_EQ(match.reversible_plies(), 1U);
}

}  // namespace
}  // namespace parlor::checkers
