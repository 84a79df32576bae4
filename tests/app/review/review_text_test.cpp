#include "app/review/review_text.hpp"

#include <gmock/gmock.h>

#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing {
namespace {

TEST(ReviewWords, TheFigureNeverReachesThatOfTheNextGrade) {
    const auto verdict_at = [](double drop) {
        MoveReview move{.turn = {Seat::First}};
        move.change = -drop;
        move.grade = grade_of(drop);
        return verdict_on({.moves = {move}}, 0);
    };
    EXPECT_EQ(verdict_at(0.05), "Inaccuracy: −5 points");
    EXPECT_EQ(verdict_at(0.098), "Inaccuracy: −9 points");
    EXPECT_EQ(verdict_at(0.10), "Mistake: −10 points");
    EXPECT_EQ(verdict_at(0.149), "Mistake: −14 points");
    EXPECT_EQ(verdict_at(0.15), "Blunder: −15 points");
}

TEST(ReviewWords, AFaultWithNoExplanationSaysWhatItCost) {
    Record record = launch_of("checkers").record.value();
    MoveReview move{.turn = {Seat::First}, .after = {0.38, 0.62}};
    move.change = -0.123;
    move.better = Decision{record.match.state().read_move("11-15")};
    record.match.play("9-13");
    EXPECT_EQ(remarks_on(move, record.match, 0, record.entry->narrator(),
                         SeatNames::of_sides(record.match.state())),
              "Black moves 9 to 13. Black's winning chance falls from 50% to 38%. Better: move 11 "
              "to 15.");
}

TEST(ReviewWords, NextToNoLuckHasNoSign) {
    MoveReview roll{.turn = {.seat = Seat::First, .by_chance = true}};
    roll.change = -0.002;
    EXPECT_EQ(verdict_on({.moves = {roll}}, 0), "Luck: 0 points");
    roll.change = -0.03;
    EXPECT_EQ(verdict_on({.moves = {roll}}, 0), "Luck: −3 points");
    const Match match = launch_of("ludo").record.value().match;
    EXPECT_THAT(summary_of({.moves = {roll}}, match, SeatNames::of_sides(match.state())),
                ::testing::StartsWith("Green: −3% by luck, 0% by moves\n"));
}

}  // namespace
}  // namespace parlor::testing
