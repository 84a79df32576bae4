#include <gmock/gmock.h>

#include "engine/queen/perfect_play.hpp"
#include "engine/queen/state.hpp"
#include "tests/end_to_end/real_window.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::queen {
namespace {

/// With --board-only, each of eight squares is 100 pixels.
Point middle_of(Cell square) {
    return {real(square.x * 100 + 50), real(750 - square.y * 100)};
}

TEST(QueenWindow, AWholeGameByClicks) {
    testing::RealWindow window{{"queen", "--board-only", "--level", "10"}};
    window.click(middle_of(goal));
    window.click(middle_of({4, 7}));

    Record record = window.wait_for_turn(2);
    EXPECT_EQ(record.match.state().text(), "4,6:first");
    for (bool drags = false; !record.match.outcome(); drags = !drags) {
        const Position& position = position_of(record.match.state());
        const Point from = middle_of(position.queen.value());
        const Point to = middle_of(to_target(perfect_play(position).move));
        if (drags) {
            window.drag(from, to);
        } else {
            const Point illegal = middle_of({7, 7});
            for (const Point point : {from, illegal, to}) {
                window.click(point);
            }
        }
        record = window.wait_for_turn(record.match.ply() + 1);
    }
    EXPECT_EQ(record.match.ply(), 7U);
    EXPECT_EQ(record.match.outcome()->winner, Seat::First);
    window.press("q");
    EXPECT_EQ(window.program().exit_code(), 0);
    EXPECT_EQ(window.program().errors(), "");
}

TEST(QueenCommands, TheTerminalNeedsNoDisplay) {
    const testing::TemporaryFolder folder;
    testing::Process program{{PARLOR_PROGRAM, "queen", "--terminal", "--level", "10"},
                             {{"DISPLAY", "WAYLAND_DISPLAY"}, folder.path(), "1 2\n0 0\n"}};
    EXPECT_EQ(program.exit_code(), 0);
    EXPECT_THAT(program.output(), ::testing::HasSubstr("Game Over! Player 1 wins!"));
}

TEST(QueenCommands, AMatchAgainstTheProgramItselfIsLevelAndCanBeExtended) {
    const testing::TemporaryFolder folder;
    const std::string engine = "'" PARLOR_PROGRAM "' engine";
    for (const char* const games : {"4", "10"}) {
        testing::Process program{{PARLOR_PROGRAM, "match", "queen", "computer", engine, "--games",
                                  games, "--save", "run"},
                                 {{}, folder.path()}};
        EXPECT_EQ(program.exit_code(), 0);
        EXPECT_EQ(program.errors(), "");
        EXPECT_THAT(program.output(), ::testing::HasSubstr("Score  50.0%"));
    }
    EXPECT_TRUE(std::filesystem::exists(folder / "run/game-0010.json"));
}

}  // namespace
}  // namespace parlor::queen
