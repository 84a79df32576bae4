#include "engine/draughts/moves.hpp"

#include <set>

#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "engine/draughts/move_text.hpp"
#include "tests/engine/draughts/naive_rules.hpp"
#include "tests/support/draughts.hpp"
#include "tests/support/files.hpp"

namespace parlor::checkers {
namespace {

/// Any mix of men and kings, far stranger than play ever produces.
Position arbitrary_position(Variant variant, Random& random) {
    const Geometry& board = variant.rules().geometry;
    Position position{.mover = random.pick(all_sides), .variant = variant};
    const auto below = [&](int end) { return random.between(0, end - 1); };
    for (const Side side : all_sides) {
        for (int left = 1 + below(board.pieces_a_side()); left > 0; --left) {
            const SquareSet square =
                SquareSet{board.square_with_index(below(board.square_count()))} & position.vacant();
            position.pieces(side) |= square;
            position.kings |= below(3) == 0 ? square : square & board.crowning_row(side);
        }
    }
    return position;
}

Path path_on_grid(const Rules& rules, const std::vector<int>& places) {
    const int width = rules.geometry.width();
    Path path;
    for (const int place : places) {
        path.push_back(rules.square_at({place % width, place / width}).value());
    }
    return path;
}

/// What tells one move from another.
using MoveIdentity = std::pair<Path, std::string>;

MoveIdentity identity_of(const Rules& rules, const Path& path, const std::string& grid) {
    return {rules.counts_each_path ? path : Path{path.front(), path.back()}, grid};
}

void compare_with_naive_rules(const Position& position) {
    const Rules& rules = position.rules();
    std::set<MoveIdentity> expected;
    std::set<MoveIdentity> legal_paths;
    for (const naive::Successor& move :
         naive::Rules{rules.name, to_grid(position), position.mover == Side::Black}.successors(
             position.variant.captures_are_optional)) {
        const Path path = path_on_grid(rules, move.path);
        expected.insert(identity_of(rules, path, move.grid));
        legal_paths.emplace(path, move.grid);
        const std::vector<Route> meant = routes_matching(position, path);
        ASSERT_TRUE(std::ranges::any_of(meant, [&](const Route& route) {
            return to_grid(position.after(route)) == move.grid;
        }));
    }
    std::set<MoveIdentity> found;
    for (const Route& route : legal_routes(position)) {
        const std::string grid = to_grid(position.after(route));
        ASSERT_TRUE(found.insert(identity_of(rules, path_of(position, route), grid)).second);
        for (const Path& path : paths_of(position, route)) {
            ASSERT_TRUE(legal_paths.contains({path, grid}));
        }
        ASSERT_TRUE(to_route(to_move(route)) == route);
        ASSERT_TRUE(read_route(position, route_text(position, route)) == route);
    }
    ASSERT_TRUE(found == expected);
}

class DraughtsMoves : public testing::EveryRuleSet {};

TEST_P(DraughtsMoves, AgreeWithANaiveGenerator) {
    Random random{1};
    for (int left = GetParam() == RuleSet::English ? 3000 : 800; left > 0; --left) {
        const Position position = arbitrary_position({GetParam(), random.percent(25)}, random);
        ASSERT_NO_FATAL_FAILURE(compare_with_naive_rules(position)) << to_fen(position);
    }
}

TEST_P(DraughtsMoves, AreCountedTheSameWithoutBeingListed) {
    Random random{2};
    for (int left = 500; left > 0; --left) {
        const Position position = arbitrary_position({GetParam()}, random);
        SCOPED_TRACE(to_fen(position));
        const RouteList routes = legal_routes(position);
        ASSERT_EQ(can_capture(position), !routes.empty() && routes[0].is_jump());
        if (!can_capture(position)) {
            ASSERT_EQ(step_count(position, position.mover), std::ssize(routes));
            ASSERT_NE(can_step(position), routes.empty());
        }
    }
}

INSTANTIATE_TEST_SUITE_P(RuleSets, DraughtsMoves, ::testing::ValuesIn(all_rule_sets),
                         testing::EveryRuleSet::name_of);

TEST(DraughtsPerft, MatchesThePublishedCountsOfSevenPlies) {
    const std::map<std::string, std::uint64_t> counts{{"international", 1'049'442},
                                                      {"russian", 190'146},
                                                      {"brazilian", 187'302},
                                                      {"pool", 190'146},
                                                      {"italian", 177'532},
                                                      {"spanish", 177'532},
                                                      {"czech", 179'740}};
    for (const auto& [name, leaves] : counts) {
        EXPECT_EQ(perft(Position::initial_under(testing::variant_named(name)), 7), leaves) << name;
    }
}

Position position_in(const std::vector<std::string>& row) {
    const Variant variant = testing::variant_named(row.at(0));
    return row.at(1) == "start" ? Position::initial_under(variant)
                                : read_position_under(variant, row.at(1));
}

TEST(DraughtsPerft, MatchesTheQuickReferenceCounts) {
    const auto counts = testing::table_rows(testing::reference_path("draughts/perft.tsv"));
    const auto cases = testing::table_rows(testing::reference_path("draughts/cases.tsv"));
    if (counts.empty() || cases.empty()) {
        GTEST_SKIP() << "The reference counts for draughts are absent.";
    }
    for (const auto& row : counts) {
        if (const std::uint64_t leaves = std::stoull(row.at(3)); leaves < 2'000'000) {
            EXPECT_EQ(perft(position_in(row), std::stoi(row.at(2))), leaves) << row[0] << row[1];
        }
    }
    for (const auto& row : cases) {
        EXPECT_EQ(perft(position_in(row), 1), std::stoull(row.at(2))) << row[0] << row[1];
        EXPECT_EQ(perft(position_in(row), 4), std::stoull(row.at(3))) << row[0] << row[1];
    }
}

std::string moves_under(const std::string& rules, std::string_view fen) {
    return testing::moves_text(testing::match_under(rules, fen).state());
}

TEST(DraughtsRules, DifferOnAManThatReachesTheFarRowInACapture) {
    const char* const fen = "W:Wb6:Bc7,f6";
    EXPECT_EQ(moves_under("russian", fen), "b6:g5 b6:h4");
    EXPECT_EQ(testing::match_under("russian", fen, "b6:h4").state().text(), "B:WKh4:B");
    EXPECT_EQ(moves_under("brazilian", fen), "b6xd8");
    EXPECT_EQ(testing::match_under("brazilian", "W:Wb6:Bc7,e7", "b6xf6").state().text(), "B:Wf6:B");
    EXPECT_EQ(testing::match_under("czech", "W:Wb6:Bc7,e7", "b6xd8").state().text(), "B:WKd8:Be7");
}

TEST(DraughtsRules, AFlyingKingMustLandWhereItCanGoOn) {
    EXPECT_EQ(moves_under("russian", "W:WKa1:Bc3"), "a1:h8 a1:g7 a1:f6 a1:e5 a1:d4");
    EXPECT_EQ(moves_under("russian", "W:WKa1:Bc3,f4"), "a1:g3 a1:h2");
}

TEST(DraughtsRules, OptionalCapturesAddTheStepsAndFreeTheChoice) {
    const auto moves = [](const char* captures) {
        const Options options{{"rules", "brazilian"}, {"captures", captures}};
        return testing::moves_text(
            testing::match_of(game(), "W:Wa1,g5:Bb2,b4,f6", "", options).state());
    };
    EXPECT_EQ(moves("forced"), "a1xa5");
    EXPECT_EQ(moves("optional"), "g5xe7 g5-h6 a1xa5");
}

TEST(DraughtsRules, AListOfMovesGrowsPastItsUsualSize) {
    Variant variant = testing::variant_named("international");
    variant.captures_are_optional = true;
    const Position position =
        read_position_under(variant, "W:WK1:B7,8,9,10,17,18,19,20,27,28,29,30,37,38,39,40");
    ASSERT_GT(legal_routes(position).size(), max_routes);
    compare_with_naive_rules(position);
}

}  // namespace
}  // namespace parlor::checkers
