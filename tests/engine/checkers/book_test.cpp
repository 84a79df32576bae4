#include "engine/checkers/book.hpp"

#include <set>

#include <gmock/gmock.h>

#include "engine/checkers/book/ballot_positions.hpp"
#include "engine/checkers/book/soundness.hpp"
#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/game.hpp"
#include "engine/core/compression.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/position_text.hpp"
#include "engine/draughts/state.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/play.hpp"

namespace parlor::checkers {
namespace {

constexpr std::string_view small_book =
    "parlor-checkers-book 1\n"
    "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"
    "\t11-15=4\t9-14=2\t9-13=-9\n";

Position opening_position(std::string_view moves) {
    return position_of(testing::match_of(game(), "", moves).state());
}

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

TEST(CheckersBook, IsLargeAndSmallEnough) {
    EXPECT_GE(Book::built_in().size(), 20'000U);
    EXPECT_LE(file_size(testing::source_path("assets/checkers/book.bin")), 1'000'000U);
}

TEST(CheckersBook, TellsItsSoundMovesFromItsMistakes) {
    const Position start = Position::initial();
    const Position position = opening_position("11-15 23-19 8-11");
    const auto route = [&](std::string_view move) { return read_route(position, move); };
    Book book;
    book.set(position, {{route("22-17"), 2}, {route("27-23"), -10}, {route("22-18"), -30}});
    book.set(position.after(route("22-18")),
             {{legal_routes(position.after(route("22-18")))[0], 30}});
    book.set(position.after(route("22-17")),
             {{legal_routes(position.after(route("22-17")))[0], -2}});
    EXPECT_TRUE(book.is_sound(position, route("27-23")));
    EXPECT_FALSE(book.is_sound(position, route("22-18")));
    EXPECT_FALSE(book.is_sound(position, route("24-20")));
    EXPECT_FALSE(book.is_sound(start, read_route(start, "11-15")));

    EXPECT_TRUE(book.stays_in_sound_line(position, route("22-17")));
    EXPECT_FALSE(book.stays_in_sound_line(position, route("27-23")));
    EXPECT_FALSE(book.stays_in_sound_line(position, route("22-18")));
}

TEST(CheckersBook, NeverPlaysAMistake) {
    for (int best = -60; best <= 60; ++best) {
        for (int score = best - 40; score <= best; ++score) {
            ASSERT_TRUE(!is_playable_score(score, best) || is_sound_score(score, best))
                << score << " against " << best;
        }
    }
}

TEST(CheckersBook, HoldsEveryMoveOfABallotToBeSound) {
    for (const BallotPositions& line : ballot_positions()) {
        Position position = Position::initial();
        for (const Position& next : line) {
            const RouteList routes = legal_routes(position);
            const Route* const route = std::ranges::find(
                routes, next, [&](const Route& each) { return position.after(each); });
            ASSERT_TRUE(Book::built_in().stays_in_sound_line(position, *route)) << to_fen(next);
            position = next;
        }
    }
}

TEST(CheckersBook, KnowsTheRefutationOfATrap) {
    const Book& book = Book::built_in();
    const Position before = opening_position("11-15 22-17");
    const Route mistake = read_route(before, "12-16");
    EXPECT_FALSE(book.is_sound(before, mistake));
    const Decision reply = book.choose(before.after(mistake), 0).value();
    EXPECT_EQ(to_text(to_route(reply.move)), "24-19");
    EXPECT_GT(reply.score, 50);
}

TEST(CheckersBook, IsWellStudiedOnlyWithManyPositionsBehind) {
    EXPECT_TRUE(Book::built_in().is_well_studied(Position::initial()));
    EXPECT_FALSE(Book::from_text(small_book).is_well_studied(Position::initial()));
    EXPECT_FALSE(Book{}.is_well_studied(Position::initial()));
}

TEST(CheckersBook, APackedBookCanBeAddedTo) {
    Book book = Book::from_bytes(Book::from_text(small_book).to_bytes());
    EXPECT_EQ(book.to_text(), small_book);
    const Position start = Position::initial();
    book.set(start, {{read_route(start, "12-16"), 1}});
    EXPECT_EQ(book.size(), 1U);
    EXPECT_EQ(book.find(start)->size(), 1U);
    const Position next = opening_position("12-16");
    EXPECT_EQ(book.find(next), nullptr);
    book.set(next, {{read_route(next, "24-20"), -300}});
    EXPECT_EQ(book.size(), 2U);
    EXPECT_EQ(Book::from_bytes(book.to_bytes()).to_text(), book.to_text());
}

TEST(CheckersBook, RefusesADamagedFile) {
    const std::string file = Book::from_text(small_book).to_bytes();
    const auto error_in = [](const std::string& bytes) {
        return testing::error_of([&] { return Book::from_bytes(bytes).to_text(); });
    };
    EXPECT_EQ(error_in(file.substr(0, file.size() - 1)), "the book is damaged");
    std::string changed = file;
    changed[changed.size() / 2] ^= 1;
    EXPECT_EQ(error_in(changed), "the book is damaged");
    EXPECT_THAT(error_in(compressed("parlor-checkers-book 3\n....", 1)),
                ::testing::HasSubstr("later version"));

    // With a checksum that fits, no wrong byte may do worse than give another book.
    const std::string contents = decompressed(file, 1000).value();
    std::size_t refused = 0;
    for (std::size_t index = 0; index < contents.size(); ++index) {
        changed = contents;
        changed[index] = static_cast<char>(~changed[index]);
        refused += error_in(compressed(changed, 1)) != "(accepted)" ? 1U : 0U;
    }
    EXPECT_GT(refused, contents.size() / 2);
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
