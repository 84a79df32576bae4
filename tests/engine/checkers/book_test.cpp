#include "engine/checkers/book.hpp"

#include <set>

#include <gmock/gmock.h>

#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/game.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/state.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/play.hpp"

namespace parlor::checkers {
namespace {

constexpr std::string_view small_book =
    "parlor-checkers-book 1\n"
    "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"
    "\t11-15=4\t9-14=2\t9-13=-9\n";

TEST(CheckersBook, CoversEveryPlayableOpening) {
    for (const Opening& opening : game().openings()) {
        const Match match = testing::match_of(game(), "", opening.moves);
        EXPECT_NE(Book::built_in().find(position_of(match.state())), nullptr) << opening.moves;
    }
}

TEST(CheckersBook, VariesAmongEqualMovesOnly) {
    const Book book = Book::from_text(small_book);
    std::set<std::string> played;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        played.insert(to_text(to_route(book.choose(Position::initial(), seed).value().move)));
    }
    EXPECT_THAT(played, ::testing::ElementsAre("11-15", "9-14"));
    EXPECT_EQ(book.to_text(), small_book);
}

TEST(CheckersBook, PlaysAnyLevelMoveButNeverThrowsAwayALead) {
    const auto moves_played = [](int best) {
        Book book;
        const RouteList routes = legal_routes(Position::initial());
        book.set(Position::initial(), {{routes[0], best}, {routes[1], -6}, {routes[2], -12}});
        std::set<std::string> played;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            played.insert(to_text(to_route(book.choose(Position::initial(), seed).value().move)));
        }
        return played.size();
    };
    EXPECT_EQ(moves_played(2), 2U);
    EXPECT_EQ(moves_played(20), 1U);
}

TEST(CheckersBook, IsUsedUnlessASearchIsAskedFor) {
    const auto nodes_for = [](const Limits& limits) {
        return ComputerPlayer{}.choose(testing::match_of(game()), {limits}).nodes;
    };
    EXPECT_EQ(nodes_for({.level = 7}), 0U);
    EXPECT_GT(nodes_for({.level = 7, .use_book = false}), 0U);
    EXPECT_GT(nodes_for({.depth = 3}), 0U);
}

TEST(CheckersBook, NamesTheLineOfAnError) {
    const auto error_with = [](const std::string& row) {
        return testing::error_of([&] { return Book::from_text(std::string{small_book} + row); });
    };
    EXPECT_THAT(error_with("B:W32:B1\t1-5"), ::testing::StartsWith("line 3: "));
    EXPECT_THAT(error_with("B:W32:B1\t1-9=0"), ::testing::StartsWith("line 3: "));
    EXPECT_THAT(error_with("B:W32:B1"), ::testing::HasSubstr("no moves"));
}

}  // namespace
}  // namespace parlor::checkers
