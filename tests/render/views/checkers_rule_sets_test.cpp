// The one view of checkers, under every rule set.

#include <gmock/gmock.h>

#include "render/views/checkers/help.hpp"
#include "tests/app/ui/rule_set_driver.hpp"
#include "tests/support/draughts_clicks.hpp"

namespace parlor::checkers::rule_set_view_test {

using render::views::checkers::all_paths_of;
using render::views::checkers::MoveEntry;
using testing::launch_under;
using testing::RuleSetDriver;

/// The man on b6 is crowned on d8, and flies on by way of h4 to f2.
const std::string crowning_in_passing = "W:Wb6,e1,c3:Bc7,f6,h8,g3,a7";
/// The king on 46 takes three pieces and ends on 25. The man on 45 could take only one.
const std::string long_flight = "W:WK46,45,50:B37,19,20,40,K1,8";

int blue_at(const RuleSetDriver& driver, Point point) {
    return static_cast<int>(driver.draw().row(rounded(point.y))[rounded(point.x)] & 0xFFU);
}

/// A few pieces of the mover's, mostly kings, among many that can be taken.
Position position_full_of_captures(const Variant& variant, Random& random) {
    Position position{.mover = random.percent(50) ? Side::Black : Side::White, .variant = variant};
    const Geometry& board = position.geometry();
    for (const Square square : board.all() - board.edge()) {
        const bool is_movers = random.percent(10);
        if (is_movers || random.percent(40)) {
            position.pieces(is_movers ? position.mover : other(position.mover)) |=
                SquareSet{square};
            position.kings |= random.percent(is_movers ? 60 : 20) ? SquareSet{square} : SquareSet{};
        }
    }
    return position;
}

void expect_path_enters(const Position& position, const Route& route, const Path& path) {
    MoveEntry entry;
    MoveEntry::Result result;
    for (std::size_t hop = 0; hop < path.size() && !result.route; ++hop) {
        ASSERT_TRUE(hop == 0 || entry.targets(position).next.contains(path[hop]));
        result = entry.pick(position, path[hop]);
        ASSERT_EQ(result.refusal, "");
    }
    EXPECT_TRUE(result.route == route);
}

/// Whether the route's last square is neither the end nor the first landing of another move.
bool is_told_by_its_ends(const Position& position, const Route& route) {
    return std::ranges::all_of(legal_routes(position), [&](const Route& each) {
        return each.from != route.from ||
               ((each == route || each.to != route.to) &&
                std::ranges::none_of(
                    all_paths_of(position, each),
                    [&](const Path& path) { return path.size() > 2 && path[1] == route.to; }) &&
                (each == route || path_of(position, each)[1] != route.to));
    });
}

class EveryRuleSet : public ::testing::TestWithParam<RuleSet> {};

TEST_P(EveryRuleSet, EachCaptureCanBeEnteredHopByHopAndMostByTheirEnds) {
    Random random{1};
    int long_captures = 0;
    for (int sample = 0; sample < 60; ++sample) {
        const Position position = position_full_of_captures({GetParam(), sample % 6 == 0}, random);
        SCOPED_TRACE(CheckersState{position}.text());
        const RouteList routes = legal_routes(position);
        for (int pick = 0; pick < 3 && !routes.empty(); ++pick) {
            const Route route = routes[random.below(routes.size())];
            long_captures += route.captured.size() > 2 ? 1 : 0;
            const std::vector<Path> paths = all_paths_of(position, route);
            expect_path_enters(position, route, paths[random.below(paths.size())]);
            if (is_told_by_its_ends(position, route)) {
                EXPECT_EQ(testing::clicks_for(position, route), (Path{route.from, route.to}));
            }
        }
    }
    EXPECT_GT(long_captures, 0);
}

TEST_P(EveryRuleSet, AGameIsPlayedByClicksFromBothSidesOfTheBoard) {
    RuleSetDriver driver{launch_under(rules_of(GetParam()).name)};
    Random random{1};
    for (std::size_t ply = 0; ply < 30; ++ply) {
        const Move move = random.pick(driver.match().state().legal_moves());
        for (const Square square :
             testing::clicks_for(position_of(driver.match().state()), to_route(move))) {
            driver.click_on_board(driver.rules().square_name(square));
        }
        ASSERT_EQ(driver.match().ply(), ply + 1) << driver.toast();
        ASSERT_TRUE(driver.match().move_at(ply) == move);
        if (ply == 14) {
            driver.press(SDLK_f);
        }
    }
}

TEST_P(EveryRuleSet, TheFirstMoverSitsAtTheBottomWithThePlayingCornerOnTheRightSide) {
    const Rules& rules = rules_of(GetParam());
    RuleSetDriver driver{launch_under(rules.name)};
    driver.resize({640, 480});
    const int last = rules.geometry.width() - 1;
    const bool is_on_the_right =
        std::ranges::count(std::array{"italian", "spanish"}, std::string{rules.name}) > 0;
    const Rect corner = driver.grid().rect({is_on_the_right ? last : 0, last});
    const Rect other_corner = driver.grid().rect({is_on_the_right ? 0 : last, last});
    EXPECT_LT(blue_at(driver, Point{corner.right() - 2, corner.y + 2}), 100);
    EXPECT_GT(blue_at(driver, other_corner.centre()), 140);
    EXPECT_EQ(blue_at(driver, corner.centre()) < 50, rules.first_mover == Side::Black);
}

TEST_P(EveryRuleSet, EachRuleOfMovingHasAnArrowAndTheDrawsAreNamed) {
    const Rules& rules = rules_of(GetParam());
    for (const bool is_optional : {false, true}) {
        const Help help = render::views::checkers::help(Variant{GetParam(), is_optional}.options());
        const auto draws = std::ranges::find(help.rules, "Draws", &Rule::heading);
        ASSERT_NE(draws, help.rules.end());
        for (auto rule = help.rules.begin(); rule != draws; ++rule) {
            EXPECT_NE(rule->suggestion, "") << rule->heading;
        }
        EXPECT_THAT(draws->text,
                    ::testing::HasSubstr(fmt::format("{} moves", rules.no_progress_moves)));
        for (const EndingRule& ending : rules.endings) {
            EXPECT_THAT(help.rules.back().text,
                        ::testing::HasSubstr(fmt::format(" {} moves", ending.moves)));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(CheckersView, EveryRuleSet, ::testing::ValuesIn(all_rule_sets),
                         [](const auto& set) { return std::string{rules_of(set.param).name}; });

TEST(RuleSetView, ARefusedClickNamesTheRule) {
    const std::vector<std::array<std::string, 4>> cases{
        {"international", long_flight, "45", "You must take the most pieces: 3"},
        {"international", "W:WK46:B1", "46 47", "A king flies along a free diagonal"},
        {"russian", crowning_in_passing, "b6 d8 g5", "A king must land where it can capture again"},
        {"russian", crowning_in_passing, "b6 d8 a5", "No piece is jumped twice"},
        {"italian", "W:W22:BK18,1", "22 13", "A man cannot take a king"},
        {"italian", "W:W22:BK18,1", "22 18", "A man cannot take a king"},
        {"italian", "W:W25,32:BK21,1", "25", "A man cannot take a king"},
        {"italian", "W:W22,32:B26,28", "22", "You must capture"},
        {"spanish", "W:W11:BK14,15,32", "11 20", "You must take the most kings: 1"},
        {"czech", "W:Wa3,Kh2:Bb4,f4,h8", "a3", "You must capture with a king"},
        {"czech", "W:Wd4:Bc3,h8", "d4 b2", "A man cannot take backwards"},
    };
    for (const auto& [rules, position, clicks, refusal] : cases) {
        RuleSetDriver driver{launch_under(rules, position)};
        driver.click_on_board(clicks);
        EXPECT_EQ(driver.toast(), refusal);
        EXPECT_EQ(driver.moves(), "");
    }
}

TEST(RuleSetView, AnOptionalCaptureMayBeDeclined) {
    RuleSetDriver driver{testing::launch_of("checkers", {.options = {{"captures", "optional"}},
                                                         .position = "B:W18,32:B14",
                                                         .seats = testing::people()})};
    driver.click_on_board("14 18");
    EXPECT_EQ(driver.toast(), "To capture, click the square beyond the piece");
    driver.click_on_board("14 17");
    EXPECT_EQ(driver.moves(), "14-17");
}

TEST(RuleSetView, AFlyingKingsLandingsAreMarked) {
    RuleSetDriver driver{launch_under("international", long_flight)};
    driver.click_on_board("46");
    const int plain = blue_at(driver, driver.at("41"));
    for (const char* const landing : {"32", "28", "23", "14"}) {
        EXPECT_LT(blue_at(driver, driver.at(landing)), plain - 25) << landing;
    }
    driver.click_on_board("25");
    EXPECT_EQ(driver.moves(), "46x25");
}

TEST(RuleSetView, OneLandingTellsApartTwoCapturesWithTheSameEnds) {
    RuleSetDriver driver{launch_under("czech", "W:Wc1:Bb2,b4,d2,d4,h8")};
    driver.click_on_board("c1 c5");
    EXPECT_EQ(driver.toast(), "Several captures land there: click a square where they differ");
    driver.click_on_board("e3");
    EXPECT_EQ(driver.moves(), "c1xe3xc5");
}

TEST(RuleSetView, ALongCaptureIsEnteredByKeyboard) {
    const RuleSetDriver driver{launch_under("russian", crowning_in_passing)};
    driver.press(SDLK_RETURN);
    driver.press(SDLK_RETURN);
    for (int step = 0; step < 4; ++step) {
        driver.press(SDLK_RIGHT);
        driver.press(SDLK_DOWN);
    }
    driver.press(SDLK_RETURN);
    EXPECT_EQ(driver.moves(), "b6:f2");
}

TEST(RuleSetView, ATakenPieceStaysDimmedUntilTheMoveEnds) {
    for (const char* const clicks : {"b6 f2", "b6 d8 h4"}) {
        RuleSetDriver driver{launch_under("russian", crowning_in_passing)};
        const int piece = blue_at(driver, driver.at("c7"));
        driver.click_at_once(clicks);
        driver.pass(Seconds{0.25});
        driver.pass(Seconds{0.25});
        const int dimmed = blue_at(driver, driver.at("c7"));
        if (driver.moves().empty()) {
            driver.click_at_once("f2");
        }
        driver.pass(Seconds{1});
        EXPECT_GT(dimmed, piece + 5) << clicks;
        EXPECT_LT(dimmed, blue_at(driver, driver.at("c7")) - 5) << clicks;
    }
}

TEST(RuleSetView, OnlyARussianManWearsACrownInMidCapture) {
    for (const bool is_russian : {true, false}) {
        RuleSetDriver driver{launch_under(is_russian ? "russian" : "brazilian", "W:Wb6:Bc7,e7,h8")};
        driver.click_on_board("b6 d8");
        const Point face = driver.at("d8") - Point{0.03F, 0.08F} * driver.grid().cell_size();
        EXPECT_EQ(blue_at(driver, face) < 100, is_russian);
        driver.click_on_board("f6");
        EXPECT_EQ(std::ranges::count(driver.sounds(), Sound::Crown), is_russian ? 1 : 0);
        EXPECT_EQ(position_of(driver.match().state()).kings.size(), is_russian ? 1 : 0);
    }
}

}  // namespace parlor::checkers::rule_set_view_test
