#include <gmock/gmock.h>

#include "app/platform/files.hpp"
#include "tests/app/ui/checkers_driver.hpp"
#include "tests/end_to_end/real_window.hpp"

namespace parlor::testing::practice_test {

using ::testing::HasSubstr;

/// The real program, beside a shell of our own that is given the same input. That twin knows where
/// each control is; what is checked is what the real program writes.
class PracticeWindow : public ::testing::Test {
public:
    void click_on(const std::string& control) {
        ASSERT_TRUE(twin.pass_until([&] { return twin.shows(control); })) << control;
        const Point at = twin.shell().ui().find(control)->rect.centre();
        window.click(at);
        twin.click(at);
    }

    void move(int from, int to) const {
        const Grid grid{{checkers::board_extent}, twin.board().scene()};
        for (const int number : {from, to}) {
            window.click(grid.centre(checkers::cell_of(checkers::square_numbered(number))));
        }
    }

    [[nodiscard]] std::string stored(const std::string& name) const {
        return contents_of(window.folder() / ".local/share/parlor" / name);
    }

    RealWindow window{{"checkers"}, RealWindow::Saving::No};
    ShellDriver twin{launch_of("checkers")};
};

TEST_F(PracticeWindow, FinishesALesson) {
    for (const char* const control : {"menu", "home", "lessons", "lesson_list.2"}) {
        click_on(control);
    }
    move(15, 24);
    ASSERT_TRUE(wait_until([&] { return !stored("lessons/checkers.json").empty(); }));
    EXPECT_THAT(stored("lessons/checkers.json"), HasSubstr("must-jump"));
    EXPECT_EQ(window.program().errors(), "");
}

TEST_F(PracticeWindow, SolvesAProblemFromAFile) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder / "problems.pdn";
    write_atomically(file, R"([FEN "B:W22:B10"] 10-14 22-18 1-0 [FEN "B:W23:B11"] 11-15 1-0)");
    // A file on the command line is read before the window opens, so no click can come too soon.
    window.restart({file});
    twin.drop(file);
    click_on("solve_file");
    move(10, 14);
    ASSERT_TRUE(wait_until([&] { return !stored("puzzles/checkers.json").empty(); }));
    EXPECT_THAT(stored("puzzles/checkers.json"), HasSubstr("B:W22:B10"));
    EXPECT_EQ(window.program().errors(), "");
}

}  // namespace parlor::testing::practice_test
