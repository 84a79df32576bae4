#include <gmock/gmock.h>

#include "engine/core/endings.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/state.hpp"
#include "tests/support/draughts.hpp"

namespace parlor::checkers {
namespace {

/// Plays kings' steps that offer no capture and repeat nothing, until the game is drawn. No king
/// enters or leaves the long diagonal.
bool wander_to_a_draw(Match& match, Random& random) {
    if (match.outcome()) {
        return match.outcome()->code != reason_code::repetition && !match.outcome()->winner;
    }
    const Position position = position_of(match.state());
    const SquareSet diagonal = position.geometry().long_diagonal();
    std::vector<Move> moves = match.state().legal_moves();
    random.shuffle(moves);
    for (const Move move : moves) {
        const Route route = to_route(move);
        if (!position.is_reversible(route) || can_capture(position.after(route)) ||
            diagonal.contains(route.from) != diagonal.contains(route.to)) {
            continue;
        }
        match.play(move);
        if (wander_to_a_draw(match, random)) {
            return true;
        }
        match.go_to(match.ply() - 1);
    }
    return false;
}

struct DrawnEnding {
    const char* rules;
    const char* fen;
    int moves;
    std::string_view code;
};

TEST(DraughtsDraws, ComeAfterEachFederationsCount) {
    using reason_code::ending_limit;
    using reason_code::no_progress;
    for (const DrawnEnding& ending :
         {DrawnEnding{"international", "W:WK47,K48,K49,K50:BK2", 25, no_progress},
          {"international", "W:WK47,K48,45:BK2", 16, ending_limit},
          {"international", "W:WK47,K48:BK2", 5, ending_limit},
          {"russian", "W:WKc1,Ke1,h2:BKb8,Kd8", 15, no_progress},
          {"russian", "W:WKc1,Ke1,Kg1:BKb8", 15, ending_limit},
          {"russian", "W:WKc1,Ke1,h2:BKh8", 5, ending_limit},
          {"russian", "W:WKc1,h2:BKb8", 5, ending_limit},
          {"brazilian", "W:WKc1,Ke1,h2:BKb8,Kd8", 20, no_progress},
          {"pool", "B:WK32:BK2,K3,K5", 13, ending_limit},
          {"pool", "B:WK32:BK2,K3", 30, no_progress},
          {"italian", "W:WK29,K30:BK3", 40, no_progress},
          {"spanish", "W:WK1,K2,K3:BK29", 12, ending_limit},
          {"spanish", "W:WK2,K3,K4:BK29", 20, no_progress},
          {"czech", "W:WKc1,Ke1,Kg1:BKb8", 15, ending_limit},
          {"czech", "W:WKc1,Ke1,Kg1:BKh8", 5, ending_limit}}) {
        SCOPED_TRACE(std::string{ending.rules} + " " + ending.fen);
        Match match = testing::match_under(ending.rules, ending.fen);
        EXPECT_EQ(match.nearest_draw().value().plies_left(), 2 * ending.moves);
        Random random{1};
        ASSERT_TRUE(wander_to_a_draw(match, random));
        EXPECT_EQ(match.ply(), 2 * ending.moves);
        EXPECT_EQ(match.outcome()->code, ending.code);
    }
}

TEST(DraughtsDraws, AMoveByAManDoesNotRestartTheCountOfAnEnding) {
    const Match match = testing::match_under("international", "W:WK47,K48,45:BK2", "45-40 2-7");
    EXPECT_EQ(match.reversible_plies(), 1U);
    EXPECT_EQ(match.nearest_draw().value().plies_left(), 30);
}

TEST(DraughtsDraws, ItalianRulesWaitForTheFourthOccurrence) {
    Match match = testing::match_under("italian", "W:WK32:BK1");
    for (int round = 0; round < 3; ++round) {
        EXPECT_FALSE(match.outcome());
        for (const char* const move : {"32-28", "1-5", "28-32", "5-1"}) {
            match.play(move);
        }
    }
    EXPECT_EQ(match.outcome().value().code, reason_code::repetition);
}

}  // namespace
}  // namespace parlor::checkers
