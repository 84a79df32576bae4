#include <gmock/gmock.h>

#include "engine/checkers/game.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/position_text.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/play.hpp"

namespace parlor::checkers {
namespace {

using ::testing::HasSubstr;

const std::string start_grid = " 2 2 2 22 2 2 2  2 2 2 2. . . .  . . . .1 1 1 1  1 1 1 11 1 1 1 ";

std::string position_error(const std::string& text) {
    return testing::error_of([&] { return read_position(text); });
}

std::string move_error(std::string_view fen, std::string_view move) {
    return testing::error_of([&] { return read_route(read_position(fen), move); });
}

TEST(CheckersPositionText, ReadsFenAsPeopleWriteIt) {
    for (const char* const fen :
         {"B:W18,K27:B1,2,3,K22", "B:W18,K27:B1-3,K22", "b:w18,k27:b1-3,k22", "B:B1-3,K22:WK27,18",
          "B:W18,K27:B1-3,K22.", " B: W18, K27 : B1 - 3, K22 \r", "\"B:W18,K27,:B01,2,3,K22\""}) {
        EXPECT_EQ(to_fen(read_position(fen)), "B:W18,K27:B1,2,3,K22") << fen;
    }
    EXPECT_EQ(to_fen(read_position("W:W:BK1-2")), "W:W:BK1,K2");
}

TEST(CheckersPositionText, ReadsAndWritesTheGrid) {
    EXPECT_EQ(read_position(start_grid), Position::initial());
    EXPECT_EQ(read_position(" \"" + start_grid + "\" "), Position::initial());
    const std::string grid = to_grid(read_position("B:WK1:BK32"));
    EXPECT_EQ(grid.substr(0, 8) + grid.substr(56), " a . . .. . . b ");
    EXPECT_EQ(to_fen(read_position(grid)), "B:WK1:BK32");
}

TEST(CheckersPositionText, NamesTheError) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"B:W33:B1", "square '33' is not a number from 1 to 32"},
        {"B:W0:B1", "square '0'"},
        {"B:W99999999999999999999:B1", "from 1 to 32"},
        {"B:W18:B18", "square 18 is named twice"},
        {"B:W18:B1-4,3", "square 3 is named twice"},
        {"B:W18:B30", "Black man on 30 stands on its crowning row"},
        {"B:W2:B10", "White man on 2"},
        {"B:W32:B1-13", "Black has 13 pieces"},
        {"B:W18:B9-5", "runs backwards"},
        {"B:W18:B5-", "'5-' is neither"},
        {"B:W18:W19", "lists White's squares twice"},
        {"X:W18:B1", "side to move"},
        {"B:W18", "three parts"},
        {"W::.", "starts with B or W"},
        {"B:W:B1", "White has no pieces"},
        {start_grid.substr(1), "this has 63 characters"},
        {"1" + start_grid.substr(1), "row 1, column 1 of the grid is a light square"},
        {" x" + start_grid.substr(2), "row 1, column 2 of the grid is a dark square"},
        {" 1" + start_grid.substr(2), "crowning row"},
    };
    for (const auto& [text, cause] : cases) {
        EXPECT_THAT(position_error(text), HasSubstr(cause)) << text;
    }
}

TEST(CheckersMoveText, GoesBySquaresNotSeparators) {
    for (const char* const text : {"11-15", "11x15", "11 15", "(11,15)", " 11 - 15 "}) {
        EXPECT_EQ(to_text(read_route(Position::initial(), text)), "11-15");
    }
    EXPECT_EQ(to_text(read_route(read_position("B:W6,15,24:B1"), "1x28")), "1x10x19x28");
}

TEST(CheckersMoveText, AnExactPathBeatsALongerJumpWithTheSameEnds) {
    EXPECT_EQ(to_text(read_route(read_position("B:W6,14,15,22,23:BK10"), "10x1")), "10x1");
}

TEST(CheckersMoveText, SaysWhyAMoveIsRefused) {
    EXPECT_THAT(move_error("B:W6,7,14,15:B2", "2x18"), HasSubstr("ambiguous"));
    EXPECT_THAT(move_error("B:W18,32:B1,14", "1-5"), HasSubstr("Black must capture: 14x23"));
    EXPECT_THAT(move_error("B:W6,15,24:B1", "1x10"), HasSubstr("must go on: 1x10x19x28"));
    EXPECT_THAT(move_error("B:W32:B1", "32-28"), HasSubstr("Black has no piece on 32"));
    EXPECT_THAT(move_error("B:W32:B4,8", "4-8"), HasSubstr("blocked"));
    EXPECT_THAT(move_error("B:W32:B10", "10-6"), HasSubstr("can only play 10-14 or 10-15"));
    EXPECT_THAT(move_error("B:W32:B10", "10-33"), HasSubstr("from 1 to 32"));
    EXPECT_THAT(move_error("B:W32:B10", "e4"), HasSubstr("not a move"));
}

}  // namespace
}  // namespace parlor::checkers
