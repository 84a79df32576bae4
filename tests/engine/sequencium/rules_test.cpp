#include <set>

#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "engine/sequencium/game.hpp"
#include "engine/sequencium/state.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/play.hpp"

namespace parlor::sequencium {
namespace {

using ::testing::HasSubstr;
using testing::match_of;
using testing::moves_text;

/// The legal moves of one side, worked out from the diagram alone.
std::string naive_moves(const State& state, Seat side) {
    const Board<Diagram::Tile> tiles = state.diagram().tiles;
    std::string text;
    for (const Cell cell : cells_of(tiles.extent())) {
        std::set<int> values;
        for (const Cell step : cells_of({3, 3})) {
            const Cell near = cell + step - Cell{1, 1};
            if (!tiles[cell].piece && tiles.extent().contains(near) && tiles[near].piece == side) {
                values.insert(std::stoi(tiles[near].text.substr(1)) + 1);
            }
        }
        for (const int value : values) {
            text += fmt::format("{}{},{},{}", text.empty() ? "" : " ", cell.x, cell.y, value);
        }
    }
    return text;
}

/// The first letter of each mover in turn.
std::string movers(const Match& match) {
    std::string letters;
    for (std::size_t ply = 0; ply <= match.ply(); ++ply) {
        letters += match.state_at(ply)->turn().seat == red ? 'r' : 'b';
    }
    return letters;
}

TEST(SequenciumRules, StartsWithAOneInEachCorner) {
    const Match match = match_of(game(), "", "", {{"size", "4x3"}});
    EXPECT_EQ(match.state().text(), "r1.../..../...b1:red:single");
    EXPECT_EQ(moves_text(match.state()), "1,0,2 0,1,2 1,1,2");
}

TEST(SequenciumRules, AgreeWithANaiveReadingOnEveryShape) {
    Random random{3};
    for (const char* size : {"3", "12x3", "3x12", "8", "12"}) {
        Match match = match_of(game(), "", "", {{"size", size}, {"turns", "double"}});
        while (!match.outcome()) {
            const State& state = match.state();
            ASSERT_EQ(moves_text(state), naive_moves(state, state.turn().seat)) << state.text();
            match.play(random.pick(state.legal_moves()));
        }
        EXPECT_EQ(naive_moves(match.state(), red) + naive_moves(match.state(), blue), "");
    }
}

TEST(SequenciumRules, OnlyTheFirstOfTheDoubleTurnsIsOneMove) {
    EXPECT_EQ(movers(match_of(game(), "", "1,1 4,4 4,3 1,2 1,3 4,2", {{"turns", "double"}})),
              "rbbrrbb");
}

TEST(SequenciumRules, SkipASideThatCannotMoveAndPlayOn) {
    const Match match = match_of(game(), "r1.../.r2r3r4/...b1:red:single", "2,2 1,0 2,0");
    EXPECT_EQ(movers(match), "rrrr");
    EXPECT_FALSE(match.outcome());
}

TEST(SequenciumRules, ADoubleTurnEndsEarlyWhenTheMoverRunsOutOfRoom) {
    const Match match = match_of(game(), "r1.../.r2r3r4/.r3.b1:blue:double", "2,2");
    EXPECT_EQ(match.state().text(), "r1.../.r2r3r4/.r3b2b1:red:double");
}

TEST(SequenciumRules, TheHighestValueWinsAndEqualOnesDraw) {
    EXPECT_EQ(match_of(game(), "r1r2r3/.r2b2/b3b2b1:red", "0,1").outcome(),
              (Outcome{std::nullopt, "Both sides reached 3."}));
    EXPECT_EQ(match_of(game(), "r1r2r3/.r2b2/b3b2b1:blue", "0,1").outcome(),
              (Outcome{blue, "Blue reached 4, and Red only 3."}));
}

TEST(SequenciumText, ReadsMovesAsPeopleTypeThem) {
    const Match match = match_of(game(), "", "1,1 4,4");
    const State& state = match.state();
    for (const char* text : {"0,1,2", "0 1 2", "(0,1,2)", " (0, 1, 2) "}) {
        EXPECT_EQ(state.move_text(state.read_move(text)), "0,1,2");
    }
    EXPECT_EQ(state.move_text(state.read_move("0,1")), "0,1,3");
}

TEST(SequenciumText, SaysWhyAMoveIsIllegal) {
    const auto reason = [](std::string_view moves) {
        return testing::error_of([&] { return match_of(game(), "", moves); });
    };
    EXPECT_THAT(reason("0,1,1"), HasSubstr("Red can write 2 at (0,1), not 1"));
    EXPECT_THAT(reason("1,1 4,4 0,1,4294967298"), HasSubstr("can write 2 or 3 at (0,1)"));
    EXPECT_EQ(reason("0,0,2"), "(0,0) is already taken");
    EXPECT_EQ(reason("1,1 0,1"), "(0,1) touches none of Blue's numbers");
    EXPECT_THAT(reason("6,0"), HasSubstr("x must be a whole number from 0 to 5"));
    EXPECT_THAT(reason("0,-1"), HasSubstr("y must be a whole number from 0 to 5"));
    for (const char* text : {"1", "a,b", "0,1,2,3"}) {
        EXPECT_THAT(reason(text), HasSubstr("is not a move; write x,y,value"));
    }
}

TEST(SequenciumText, APositionSetsTheOptionsOrTakesTheTurnFromThem) {
    const Options expected{{"size", "3x4"}, {"turns", "double"}};
    EXPECT_EQ(match_of(game(), "r1../.../.../..b1:red:half").state().options(), expected);
    EXPECT_EQ(match_of(game(), "R1../.../..B1:Blue", "", {{"turns", "double"}}).state().text(),
              "r1../.../..b1:blue:double");
}

TEST(SequenciumText, NamesTheErrorInAPosition) {
    const std::vector<std::pair<const char*, const char*>> faults{
        {"r1../.../..b1", "a position is ROWS:MOVER:TURN"},
        {"r1../.../..b1:green", "the mover must be red or blue"},
        {"r1../.../..b1:red:triple", "the turn must be single, double or half"},
        {"r1../.x./..b1:red", "cell (1,1) must be a dot"},
        {"r1../.r./..b1:red", "the value at (1,1) must be a whole number from 1 to 143"},
        {"r1../../..b1:red", "row 1 has 2 cells, but row 0 has 3"},
        {"r1../..b1:red", "the grid is 3x2, but each side must be from 3 to 12"},
        {"r1../.../..r2:red", "(2,2) must hold Blue's 1"},
        {"r1../.r1./..b1:red", "Red has a second 1, at (1,1)"},
        {"r1r2./.b3./..b1:red", "Blue's 3 at (1,1) touches no 2 of its colour"},
    };
    for (const auto& fault : faults) {
        EXPECT_THAT(testing::error_of([&] { return match_of(game(), fault.first); }),
                    HasSubstr(fault.second));
    }
}

}  // namespace
}  // namespace parlor::sequencium
