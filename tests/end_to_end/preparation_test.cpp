#include <gmock/gmock.h>

#include "app/platform/files.hpp"
#include "app/storage/drill_file.hpp"
#include "tests/end_to_end/real_window.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"
#include "tests/support/wait.hpp"

namespace parlor::testing {
namespace {

TEST(PreparationWindow, AGameIsTypedInFromItsScoreSheet) {
    const RealWindow window{{"checkers", "--seats", "human,human"}};
    window.type("1. 11-15 22-18 2. 15x22 2518 811 2925");
    const Record typed = window.wait_for_turn(6);
    const Match expected = match_of(typed.match.game(), "", "11-15 22-18 15x22 25x18 8-11 29-25");
    EXPECT_EQ(typed.match.state().text(), expected.state().text());
    EXPECT_FALSE(std::filesystem::exists(window.folder() / "screenshot.png"))
        << "a space after a move is not the shortcut";
}

TEST(PreparationWindow, ALineIsDrilledByClicksAndTheMissIsKept) {
    const TemporaryFolder folder;
    write_atomically(folder / "lines.pdn", "1. 11-15 23-19 2. 8-11 *\n");
    const RealWindow window{{folder / "lines.pdn", "--board-only"}, RealWindow::Saving::No};
    const CatalogEntry& entry = find_game(catalog(), "checkers");
    const DrillFile file{window.folder() / ".local/share/parlor", GameKind{entry}};
    const auto progress = [&] {
        return file.load([](const std::string& warning) { ADD_FAILURE() << warning; });
    };
    // Black is at the bottom, and each square is 100 pixels wide.
    const Point square_11{250, 550};
    const Point square_15{350, 450};
    const Point square_13{750, 450};

    window.press("d");
    window.click(square_11);
    window.click(square_15);
    // Only 9-13 ends there, and the click is kept until the reply has been shown.
    window.click(square_13);
    ASSERT_TRUE(wait_until([&] { return progress().answers == 2; }));
    const auto streak_after = [&](std::string_view moves) {
        return progress().positions.at(match_of(entry.game(), "", moves).state().text()).streak;
    };
    EXPECT_EQ(streak_after(""), 1);
    EXPECT_EQ(streak_after("11-15 23-19"), 0);
}

}  // namespace
}  // namespace parlor::testing
