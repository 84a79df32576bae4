#include <gmock/gmock.h>

#include "engine/ludo/game.hpp"
#include "engine/ludo/journey.hpp"
#include "engine/ludo/layout.hpp"
#include "engine/ludo/state.hpp"
#include "tests/support/files.hpp"
#include "tests/support/play.hpp"

namespace parlor::ludo {
namespace {

TEST(LudoRules, FollowTheTableOfCases) {
    const auto cases = testing::table_rows(testing::source_path("tests/engine/ludo/rules.tsv"));
    ASSERT_FALSE(cases.empty());
    for (const auto& row : cases) {
        const Match match = testing::match_of(game(), row.at(2), row.at(3), {{"rules", row.at(0)}});
        const std::string text = match.state().text();
        EXPECT_THAT(words(text), ::testing::IsSupersetOf(words(row.at(4))))
            << row.at(0) << ": " << row.at(1);
    }
}

TEST(LudoRules, ListEveryMovablePieceEvenToItsHarm) {
    const auto moves = [](std::string_view position, std::string_view roll) {
        return testing::moves_text(testing::match_of(game(), position, roll).state());
    };
    EXPECT_EQ(moves("", ""), "d1 d2 d3 d4 d5 d6");
    EXPECT_EQ(moves("", "d6"), "p0 p1 p2 p3");
    EXPECT_EQ(moves("green=0,7,57,0 blue=35,0,0,0", "d2"), "p1");
    EXPECT_EQ(moves("green=0,7,57,56 blue=35,0,0,0", "d6"), "p0 p1 p3");
}

TEST(LudoRules, SeatTwoPlayersOpposite) {
    const Match match = testing::match_of(game(), "", "d1 d1 d1", {{"players", "2"}});
    EXPECT_THAT(match.state().seat_names(), ::testing::ElementsAre("green", "blue"));
    EXPECT_TRUE(match.state().turn() == (Turn{Seat::Second, true}));
}

TEST(LudoRules, OnlyLudopyMakesAGreenGhostPlay) {
    const ColorSet others{PlayerColor::Blue, PlayerColor::Red};
    EXPECT_EQ(Position::initial({.playing = others}).mover, PlayerColor::Blue);
    EXPECT_EQ(Position::initial({.rule_set = RuleSet::Ludopy15, .playing = others}).mover,
              PlayerColor::Green);
}

TEST(LudoRules, EndAtTheFirstWinnerOrPlayOnForPlaces) {
    const auto after = [](std::string_view moves, const Options& options) {
        const auto* const race = "green=57,57,57,56 blue=57,57,57,55 red=57,57,57,56 turn=red";
        return testing::match_of(game(), race, moves, options).outcome();
    };
    EXPECT_TRUE(after("d1 p3", {}) ==
                (Outcome{Seat::Third, "Red has all four pieces in the goal."}));
    EXPECT_FALSE(after("d1 p3", {{"finish", "all"}}));
    const Outcome places{Seat::Third, "Red is first, Green second, Blue third."};
    EXPECT_TRUE(after("d1 p3 d1 p3", {{"finish", "all"}}) == places);

    const Options ludopy{{"finish", "all"}, {"rules", "ludopy-1.5"}};
    EXPECT_FALSE(after("d1 p3 d1 p3", ludopy));
    EXPECT_TRUE(after("d1 p3 d1 p3 d2 p3", ludopy) == places);
}

/// Piece 0's stages, each as a letter, its place and an x for each piece hit; then its events.
std::string journey_in(std::string_view text) {
    const Position position = position_of(testing::match_of(game(), text).state());
    const Effect effect = effect_of(position, 0);
    std::string told;
    for (const Stage& stage : stages_of(effect, position.rules())) {
        told += std::string_view{"EHBFR"}.at(static_cast<std::size_t>(stage.kind));
        told += std::to_string(stage.to);
        told += std::string(static_cast<std::size_t>(stage.hit.size()), 'x') + ' ';
    }
    return told + events_of(effect, position.rules());
}

TEST(LudoJourney, TellsAMoveSquareBySquare) {
    EXPECT_EQ(journey_in("green=1,0,0,0 blue=0,0,0,0 die=2"), "H2 H3 ");
    EXPECT_EQ(journey_in("green=0,0,0,0 blue=27,27,0,0 die=6"),
              "E1xx comes out and hits Blue's pair");
    EXPECT_EQ(journey_in("green=3,0,0,0 blue=31,38,38,0 die=2"),
              "H4 H5x F12 R0 hits Blue, flies to the next star and is sent home by Blue's pair");
    EXPECT_EQ(journey_in("green=50,0,0,0 blue=0,0,0,0 die=1"), "H51 F57 flies to the goal");
    EXPECT_EQ(journey_in("green=55,0,0,0 blue=0,0,0,0 die=3"),
              "H56 H57 B56 bounces back from the goal");
    EXPECT_EQ(journey_in("green=55,0,0,0 blue=0,0,0,0 die=3 rules=ludopy-1.5"),
              "H56 H57 B56 B55 B54 bounces back from the goal");
}

TEST(LudoLayout, EveryTrackIsUnbroken) {
    for (const Rules& rules : rule_books) {
        for (const PlayerColor color : all_colors) {
            for (int place = start; place < rules.goal; ++place) {
                const Cell step = cell_of(color, place + 1, rules) - cell_of(color, place, rules);
                EXPECT_EQ(std::max(std::abs(step.x), std::abs(step.y)), 1) << place;
            }
        }
    }
}

TEST(LudoLayout, ColorsShareTheRingAsTheRulesSay) {
    const Rules& rules = rules_of(RuleSet::Ludopy13);
    for (int place = start; place <= rules.lane; ++place) {
        for (const int corners : {1, 2, 3}) {
            EXPECT_TRUE(cell_of(PlayerColor::Red, place, rules) ==
                        cell_of(following(PlayerColor::Red, corners),
                                seen_from_enemy(place, corners), rules));
        }
    }
}

}  // namespace
}  // namespace parlor::ludo
