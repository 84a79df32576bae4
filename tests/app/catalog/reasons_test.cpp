// The words that each game's analyst has for a hint, and for a fault outside checkers.

#include <gmock/gmock.h>

#include "app/catalog/catalog.hpp"
#include "engine/search/review.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"

namespace parlor::testing::reasons_test {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string hint(std::string_view game, std::string_view position, std::string_view moves,
                 const Options& options = {}) {
    const CatalogEntry& entry = find_game(catalog(), game);
    Match match = match_of(entry.game(), position, moves, options);
    std::vector<Move> line;
    while (line.size() < match.length()) {
        line.push_back(match.move_at(line.size()));
    }
    match.go_to(0);
    return entry.make_analyst()->justify(match, line, {});
}

/// Why `played` is worse than `best`, each of which is a whole line.
std::string fault(std::string_view game, std::string_view position, std::string_view played,
                  std::string_view best, double played_chance = 0.4, double best_chance = 0.6) {
    const CatalogEntry& entry = find_game(catalog(), game);
    const auto decision = [&](std::string_view moves, double chance) {
        const Match match = match_of(entry.game(), position, moves);
        Decision line{.move = match.move_at(0), .win_chance = chance};
        while (line.line.size() < match.length()) {
            line.line.push_back(match.move_at(line.line.size()));
        }
        return line;
    };
    return entry.make_analyst()->explain(
        match_of(entry.game(), position),
        {.best = decision(best, best_chance), .played = decision(played, played_chance)}, {});
}

TEST(Reasons, ACheckersHintSaysWhatItsLineOrTheTablesShow) {
    EXPECT_EQ(hint("checkers", "B:W18,30:B14,1", "14x23"),
              "It is the only legal move, because you must capture.");
    EXPECT_EQ(hint("checkers", "B:W22:B10", "10-14"), "It wins by force within 2 moves.");
    EXPECT_EQ(hint("checkers", "B:WK32:BK1", "1-6"), "It holds the draw.");
    EXPECT_EQ(hint("checkers", "B:W22,23,21,28:B7,10,14,15", "14-18 23x14 10x26"),
              "It starts an exchange in which you give one and take two.");
    EXPECT_EQ(hint("checkers", "", "11-15"), "It is a sound move from the opening book.");
    // The book lists this move too, as a mistake.
    EXPECT_NE(hint("checkers", "B:W19,21,22,24-32:B1-10,12,15", "15-18"),
              "It is a sound move from the opening book.");
    EXPECT_EQ(hint("checkers", "B:W21,29,30:B27,1,2", "27-32"), "It makes a king.");
}

TEST(Reasons, NothingIsSaidForAMoveThatOnlyLosesAMan) {
    EXPECT_EQ(hint("checkers", "B:W23,27,30,31,32:B14,1,2,3,4", "14-18"), "");
}

TEST(Reasons, CornerTheQueenGoesByTheColdSquares) {
    EXPECT_THAT(hint("queen", "4,4", "0,0"), HasSubstr("reach the goal"));
    EXPECT_THAT(hint("queen", "3,6", "3,5"), StartsWith("It leaves her on a cold square"));
    EXPECT_THAT(hint("queen", "3,5", "3,4"), StartsWith("She is on a cold square"));
    EXPECT_EQ(hint("queen", "3,6", "3,4"), "");

    EXPECT_THAT(fault("queen", "4,4", "1,4", "0,0"), HasSubstr("misses the goal"));
    EXPECT_THAT(fault("queen", "3,6", "3,3", "3,5"), HasSubstr("in line with the goal"));
    const CatalogEntry& queen = find_game(catalog(), "queen");
    const Match match = match_of(queen.game(), "3,6");
    EXPECT_THAT(
        review_move(*queen.make_analyst(), match, match.state().read_move("3,4"), {}).explanation,
        HasSubstr("the cold square 1 across and 2 up"));
}

TEST(Reasons, SequenciumGoesByTheNumbersTheRoomAndTheResult) {
    // Red's wall lacks only the cell 1,3.
    const std::string_view gap = "r1r2../.r3../.r4b2./...b1:red";
    EXPECT_THAT(hint("sequencium", gap, "1,3"), StartsWith("It walls off 3 cells"));
    EXPECT_EQ(hint("sequencium", "", "1,1"), "It raises your highest number to 2.");

    EXPECT_EQ(fault("sequencium", gap, "2,1,3", "2,1"), "This writes 3 where 5 fits.");
    EXPECT_THAT(fault("sequencium", gap, "0,1", "1,3"),
                StartsWith("This misses a way to wall off"));
    EXPECT_THAT(fault("sequencium", gap, "0,1", "0,2", 0), HasSubstr("Blue reaches the higher"));
    EXPECT_EQ(fault("sequencium", gap, "0,1", "0,2"), "");
}

TEST(Reasons, ALudoHintSetsItsChanceAgainstTheOtherPieces) {
    const std::string_view two_out = "rules=danish turn=green green=3,20,0,0 blue=0,0,0,0 die=4";
    EXPECT_THAT(hint("ludo", two_out, "p1"), StartsWith("Your winning chance is then "));
    EXPECT_NE(hint("ludo", two_out, "p0"), hint("ludo", two_out, "p1"));
}

}  // namespace parlor::testing::reasons_test
