#include "app/plugin/checkers/checkerboard_engine.hpp"

#include <gmock/gmock.h>

#include "tests/support/errors.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing::checkerboard_test {

using Result = CheckerBoardEngine::Result;

constexpr int white = 1;
constexpr int black = 2;
constexpr int man = 4;
constexpr int king = 8;

class CheckerBoard : public ::testing::Test {
public:
    Result play(int color, double seconds = 0.05, bool must_play_now = false) {
        return engine.play(board, {color, seconds, 0, 0, [=] { return must_play_now; },
                                   [this](std::string_view line) { status = line; }});
    }

    CheckerBoardEngine engine{""};
    CheckerBoardEngine::Board board{};
    std::string status;
};

TEST_F(CheckerBoard, AnswersWhatItKnowsAndNothingElse) {
    EXPECT_EQ(engine.answer("get gametype"), "21");
    EXPECT_TRUE(engine.answer("set hashsize 32"));
    EXPECT_EQ(engine.answer("get hashsize"), "32");
    for (const char* const command :
         {"", "get", "set book", "get movelist B:W1:B", "set solve 1"}) {
        EXPECT_FALSE(engine.answer(command)) << command;
    }
    EXPECT_THAT(error_of([&] { return engine.answer("set book 9"); }),
                ::testing::HasSubstr("0 to 3"));
    EXPECT_THAT(error_of([&] { return engine.answer("set gamehist B:WK32:BK1 1-9"); }),
                ::testing::HasSubstr("1-9"));
}

TEST_F(CheckerBoard, JumpsCrownsAndClaimsTheWin) {
    // Black's man on 22 takes White's last man on 26, and lands on 31.
    board[5][5] = black | man;
    board[4][6] = white | man;
    EXPECT_EQ(play(black), Result::Win);
    CheckerBoardEngine::Board after{};
    after[3][7] = black | king;
    EXPECT_EQ(board, after);
    EXPECT_THAT(status, ::testing::EndsWith("pv 22x31"));
    EXPECT_EQ(play(white), Result::Loss);
    EXPECT_EQ(board, after);
}

TEST_F(CheckerBoard, MovesAtOnceWhenToldTo) {
    for (std::size_t column = 0; column < 8; column += 2) {
        board[column][0] = black | man;
        board[column + 1][7] = white | man;
    }
    const auto before = board;
    play(white, 80'000, true);
    EXPECT_NE(board, before);
}

}  // namespace parlor::testing::checkerboard_test
