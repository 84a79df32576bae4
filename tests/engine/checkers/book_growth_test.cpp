#include <fstream>

#include <gmock/gmock.h>

#include "engine/checkers/book/ballot_positions.hpp"
#include "engine/checkers/book/drop_out.hpp"
#include "engine/checkers/book/growth.hpp"
#include "engine/checkers/book/move_scores.hpp"
#include "engine/checkers/book/own_book.hpp"
#include "engine/draughts/move_text.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/position_text.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace parlor::checkers {
namespace {

Book grown_book(const Book& start, const BookGrowth& growth) {
    Book last = start;
    grow_book(start, growth, [&](const Book& saved) { last = saved; });
    return last;
}

/// The start and the positions of the ballots, with every move scored as level.
Book level_book_of_ballots() {
    Book book;
    const auto add = [&](const Position& position) {
        Book::Choices choices;
        for (const Route& route : legal_routes(position)) {
            choices.push_back({route, 0});
        }
        book.set(position, choices);
    };
    add(Position::initial());
    for (const BallotPositions& line : ballot_positions()) {
        std::ranges::for_each(line, add);
    }
    return book;
}

TEST(CheckersBookGrowth, ScoresEveryMoveAndSeesAShot) {
    const Position position = read_position("W:W18,27,31:B1,10,19");
    const Book::Choices choices = score_every_move(position, 2'000, {}).value();
    EXPECT_EQ(choices.size(), legal_routes(position).size());
    EXPECT_TRUE(std::ranges::is_sorted(choices, std::greater{}, &Book::Choice::score));
    EXPECT_GT(choices.front().score, choices.back().score + 50);
}

TEST(CheckersBookGrowth, BacksScoresUpAndResumesToTheSameBook) {
    const Book whole = grown_book({}, {.positions = 12, .nodes = 50});
    EXPECT_EQ(whole.size(), 12U);
    for (const Book::Choice& choice : *whole.find(Position::initial())) {
        EXPECT_EQ(choice.score,
                  -whole.find(Position::initial().after(choice.route))->front().score);
    }

    std::stop_source stop;
    const auto stop_early = [&](std::size_t size) {
        if (size == 5) {
            stop.request_stop();
        }
    };
    const Book part = grown_book({}, {12, 50, 1, stop.get_token(), stop_early});
    EXPECT_EQ(part.size(), 5U);
    EXPECT_EQ(grown_book(Book::from_bytes(part.to_bytes()), {12, 50}).to_text(), whole.to_text());
}

TEST(CheckersBookGrowth, FollowsGoodMovesFirstAndMistakesOnlyIfTheyLookSafe) {
    Book book = level_book_of_ballots();
    Position position = Position::initial();
    for (const char* move : {"11-15", "23-19", "8-11"}) {
        position = position.after(read_route(position, move));
    }
    const auto route = [&](std::string_view move) { return read_route(position, move); };
    // 22-18 is an exchange, and 19-16 gives a man away at once.
    book.set(
        position,
        {{route("22-17"), 0}, {route("27-23"), -6}, {route("22-18"), -90}, {route("19-16"), -90}});
    BookGraph graph{book};
    const std::vector<BookExit> exits = likeliest_exits(graph, 10'000);
    const auto rank_of = [&](std::string_view move) {
        return std::ranges::find(exits, position.after(route(move)), &BookExit::position) -
               exits.begin();
    };
    EXPECT_LT(rank_of("22-17"), rank_of("27-23"));
    EXPECT_LT(rank_of("27-23"), rank_of("22-18"));
    EXPECT_LT(rank_of("22-18"), std::ssize(exits));
    EXPECT_EQ(rank_of("19-16"), std::ssize(exits));
}

TEST(CheckersOwnBook, TakesThePlaceOfTheBuiltInBookUnlessItIsDamaged) {
    const testing::TemporaryFolder folder;
    const auto save = [&](std::string_view bytes) {
        std::ofstream{folder / "own.book", std::ios::binary} << bytes;
    };
    std::vector<std::string> reports;
    OwnBook own;
    const auto use_file = [&] {
        own.use_file(folder / "own.book",
                     [&](const std::string& text) { reports.push_back(text); });
    };
    use_file();
    EXPECT_EQ(own.own_size(), 0U);
    EXPECT_EQ(own.book()->size(), Book::built_in().size());

    save(grown_book({}, {.positions = 2, .nodes = 50}).to_bytes());
    own.grow({.positions = 3, .nodes = 50}, save);
    EXPECT_EQ(own.own_size(), 3U);
    EXPECT_EQ(own.book()->size(), 3U);
    EXPECT_THAT(reports, ::testing::IsEmpty());

    save(testing::contents_of(folder / "own.book").substr(0, 40));
    use_file();
    EXPECT_EQ(own.book()->size(), Book::built_in().size());
    EXPECT_EQ(own.book()->size(), Book::built_in().size());
    EXPECT_THAT(reports,
                ::testing::ElementsAre(::testing::EndsWith("own.book: the book is damaged")));
    EXPECT_EQ(testing::error_of([&] { own.grow({.positions = 4, .nodes = 50}, save); }),
              reports[0]);
}

}  // namespace
}  // namespace parlor::checkers
