#include "app/session/typed_move.hpp"

#include <gmock/gmock.h>

#include "app/catalog/catalog.hpp"
#include "app/session/game_kind.hpp"
#include "app/session/record.hpp"
#include "engine/core/random.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"

namespace parlor::typed_move_test {

/// Empty if the text is not yet taken for a move.
std::string finished(std::string_view position, std::string_view text) {
    const Match match = testing::match_of(catalog().front().game(), position);
    const auto move = finished_typed_move(match.state(), text);
    return move ? match.state().move_text(*move) : "";
}

TEST(TypedMoves, AreTakenAsSoonAsTheyCanMeanNothingElse) {
    EXPECT_EQ(finished("", "11-15"), "11-15");
    EXPECT_EQ(finished("", "1115"), "11-15");
    EXPECT_EQ(finished("", "913"), "9-13");
    EXPECT_EQ(finished("", "11-1"), "");
    EXPECT_EQ(finished("B:W32:BK6", "6-1"), "") << "it may become 6-10";
    EXPECT_EQ(finished("B:W32:BK6", "6-2"), "6-2");
    EXPECT_EQ(finished("B:W32:B1", "15"), "") << "it may be a square";
    EXPECT_EQ(finished("B:W19,27:B15", "1524"), "");
    EXPECT_EQ(finished("B:W19,27:B15", "152431"), finished("B:W19,27:B15", "15x31"));
    EXPECT_NE(finished("B:W19,27:B15", "152431"), "");
}

TEST(TypedMoves, AreRefusedWithTheReason) {
    const Match match = testing::match_of(catalog().front().game(), "");
    const auto refusal = [&](std::string_view text) {
        return testing::error_of([&] { return read_typed_move(match.state(), text); });
    };
    EXPECT_THAT(refusal("1118"), ::testing::HasSubstr("can only play 11-15 or 11-16"));
    EXPECT_THAT(refusal("7"), ::testing::HasSubstr("does not name one move"));
}

TEST(TypedMoves, NoMoveIsTakenForAnotherOnTheWayUnderAnyRules) {
    for (const GameKind& kind : GameKind::all_of(catalog().front())) {
        Match match = new_record(kind.entry(), {.options = kind.options()}).match;
        Random random{3};
        while (!match.outcome() && match.ply() < 80) {
            const State& state = match.state();
            const Move move = state.nth_move(random.below(state.move_count()));
            const std::string text = state.move_text(move);
            for (std::size_t length = 1; length <= text.size(); ++length) {
                EXPECT_EQ(finished_typed_move(state, text.substr(0, length)).value_or(move), move)
                    << state.text() << ' ' << text;
            }
            EXPECT_EQ(read_typed_move(state, text), move);
            match.play(move);
        }
    }
}

}  // namespace parlor::typed_move_test
