#include <gmock/gmock.h>

#include "engine/queen/game.hpp"
#include "engine/queen/state.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/play.hpp"

namespace parlor::queen {
namespace {

using testing::error_of;
using ::testing::HasSubstr;
using testing::match_of;

TEST(QueenRules, FirstSeatPlacesHerAnywhereButTheGoal) {
    Match match = match_of(game(), "", "", {{"size", "3"}});
    EXPECT_EQ(testing::moves_text(match.state()), "0,1 0,2 1,0 1,1 1,2 2,0 2,1 2,2");
    EXPECT_THAT(error_of([&] { match.play("0,0"); }), HasSubstr("cannot start on the goal"));
    EXPECT_THAT(error_of([&] { match.play("3,1"); }), HasSubstr("from 0 to 2"));
    match.play("2,1");
    EXPECT_EQ(match.state().turn().seat, Seat::Second);
}

TEST(QueenRules, SheMovesLeftDownOrDiagonally) {
    Match match = match_of(game(), "3,2");
    EXPECT_EQ(testing::moves_text(match.state()), "2,2 1,2 0,2 3,1 3,0 2,1 1,0");
    EXPECT_THAT(error_of([&] { match.play("3,2"); }), HasSubstr("must move"));
    EXPECT_THAT(error_of([&] { match.play("2,3"); }), HasSubstr("never moves away"));
    EXPECT_THAT(error_of([&] { match.play("0,0"); }), HasSubstr("along a row"));
}

TEST(QueenRules, WhoeverCornersHerWins) {
    EXPECT_EQ(match_of(game(), "", "4,4 0,0").outcome()->winner, Seat::Second);
    EXPECT_EQ(match_of(game(), "", "1,2 1,1 0,0").outcome()->winner, Seat::First);
}

TEST(QueenText, ReadsTheFormsPeopleType) {
    for (const std::string_view text : {"3,5", "3 5", " (3, 5) ", "[3,5]"}) {
        EXPECT_TRUE(match_of(game()).state().read_move(text) == to_move({3, 5})) << text;
    }
    EXPECT_EQ(match_of(game(), "5,5", "3,5").state().text(), "3,5:first");
    EXPECT_THAT(error_of([] { return match_of(game(), "3,5:third"); }), HasSubstr("'third'"));
    EXPECT_THAT(error_of([] { return match_of(game(), "3,5,1"); }), HasSubstr("not a square"));
}

TEST(QueenText, APositionGrowsTheBoard) {
    EXPECT_EQ(match_of(game(), "2,1").state().options().at("size"), "8");
    EXPECT_EQ(match_of(game(), "2,19").state().options().at("size"), "20");
    EXPECT_THAT(error_of([] { return match_of(game(), "1000000001,0"); }),
                HasSubstr("from 0 to 1000000000"));
}

TEST(QueenRules, HugeBoardsAreCountedNotListed) {
    const Match empty = match_of(game(), "", "", {{"size", "1000000000"}});
    EXPECT_EQ(empty.state().perft(1, {}), 999'999'999'999'999'999U);
    EXPECT_THAT(error_of([&] { return empty.state().perft(2, {}); }), HasSubstr("too many"));

    Match far = match_of(game(), "1000000000,1000000000");
    EXPECT_EQ(far.state().move_count(), 3'000'000'000U);
    EXPECT_EQ(far.state().move_text(far.state().nth_move(2'999'999'999)), "0,0");
    EXPECT_EQ(far.state().diagram().tiles.extent().width, max_shown_size);
    far.play("1000000000,7");
    EXPECT_EQ(far.state().text(), "1000000000,7:first");
}

}  // namespace
}  // namespace parlor::queen
