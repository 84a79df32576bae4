// Lessons, problems from a file, and positions that are played out.

#include <gmock/gmock.h>

#include "app/lessons/course_file.hpp"
#include "app/ui/screens/common/progress_saver.hpp"
#include "app/ui/screens/lesson/lesson_screen.hpp"
#include "app/ui/screens/puzzle/puzzle_screen.hpp"
#include "engine/draughts/state.hpp"
#include "tests/app/ui/study_driver.hpp"
#include "tests/support/draughts_clicks.hpp"

namespace parlor::testing::practice_test {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

class Practice : public ::testing::Test {
public:
    [[nodiscard]] Screen& top() const { return driver.shell().screens().top(); }
    [[nodiscard]] std::string position() const { return driver.board().match().state().text(); }

    [[nodiscard]] bool comes_to(const std::string& status) {
        return driver.pass_until([&] { return top().status() == status; });
    }

    void await_turn() {
        ASSERT_TRUE(driver.pass_until(
            [&] { return driver.board().scene().may_move && !driver.board().is_animating(); }));
    }

    void move(int from, int to) {
        await_turn();
        driver.step(from, to);
    }

    /// Plays a move of any game by clicks.
    void play(Move move) {
        const State& state = driver.board().match().state();
        const std::string& game = driver.board().entry().info().name;
        if (game == "checkers") {
            const checkers::Position before = checkers::position_of(state);
            const Grid grid{{before.rules().geometry.extent()}, driver.board().scene()};
            for (const checkers::Square square : clicks_for(before, checkers::to_route(move))) {
                driver.click(grid.centre(before.rules().cell_of(square)));
            }
        } else {
            click_where_played(move);
        }
    }

    [[nodiscard]] std::set<std::string> finished(const GameKind& kind) const {
        driver.shell().services().io.finish();
        return CourseProgress{driver.home() / "data", kind}.finished({});
    }

    [[nodiscard]] std::set<std::string> solved() const {
        return ProgressSaver{driver.shell().services().io, driver.home() / "data"}
            .load(english, {})
            .solved;
    }

    void open_problems(const std::string& text) {
        write_atomically(driver.home() / "problems.pdn", text);
        driver.always_choose(driver.home() / "problems.pdn");
        driver.choose_in_menu("solve_problems");
        ASSERT_TRUE(driver.pass_until(
            [&] { return !driver.shell().screens().is_at_game() || !driver.toast().empty(); }));
    }

    void play_out(const std::string& start) {
        driver.shell().screens().start_game(*launch_of("checkers", {.position = start}).record);
        driver.choose_in_menu("play_out");
    }

    void TearDown() override { EXPECT_EQ(driver.shell().internal_errors(), 0); }

    StudyDriver driver{launch_of("checkers")};
    GameKind english{catalog().front()};

private:
    /// Asks a view of its own where a click makes this move, and clicks there.
    void click_where_played(Move move) const {
        const Scene scene = driver.board().scene();
        constexpr int points = 60;
        for (const Cell cell : cells_of({points, points})) {
            const Point at{scene.area.x + scene.area.width * (real(cell.x) + 0.5F) / points,
                           scene.area.y + scene.area.height * (real(cell.y) + 0.5F) / points};
            const auto view = driver.board().entry().view_factory()();
            const Reaction pressed = view->handle({Input::Kind::Press, at}, scene);
            if (pressed.move == move ||
                view->handle({Input::Kind::Release, at}, scene).move == move) {
                driver.click(at);
                return;
            }
        }
        FAIL() << "no click plays " << scene.state().move_text(move);
    }
};

TEST_F(Practice, EveryLessonCanBeFinishedByClicks) {
    for (const CatalogEntry& entry : catalog()) {
        for (const GameKind& kind : GameKind::all_of(entry)) {
            driver.shell().screens().switch_to(kind);
            driver.click_each({"menu", "menu_practice", "lessons", "lesson_list.0"});
            const auto& screen = dynamic_cast<LessonScreen&>(top());
            const Course course = built_in_course(kind);
            for (const Lesson& lesson : course.lessons) {
                for (const LessonStep& step : lesson.steps) {
                    SCOPED_TRACE(step.text);
                    ASSERT_EQ(screen.current_step().text, step.text);
                    if (!step.answers.empty()) {
                        await_turn();
                        play(step.answers.front());
                    }
                    ASSERT_TRUE(
                        driver.pass_until([&] { return position() == step.end()->text(); }));
                    if (driver.shows("next_step")) {
                        driver.click_on("next_step");
                    }
                }
                ASSERT_EQ(top().status(), "Lesson finished");
                driver.press(SDLK_RETURN);
            }
            EXPECT_TRUE(driver.shell().screens().is_at_game());
            EXPECT_EQ(finished(kind).size(), course.lessons.size());
        }
    }
}

TEST_F(Practice, AWrongMoveInALessonIsTakenBackWithTheReason) {
    driver.press(SDLK_h, KMOD_LCTRL);
    driver.click_each({"lessons", "lesson_list.7"});
    const LessonStep step = dynamic_cast<LessonScreen&>(top()).current_step();
    move(14, 18);
    EXPECT_EQ(top().status(), "Try again");
    await_turn();
    EXPECT_EQ(position(), step.start->text());
    driver.press(SDLK_h);
    EXPECT_EQ(driver.board().suggestions().at(0).move, step.answers.front());
    EXPECT_THAT(finished(english), IsEmpty());
}

TEST_F(Practice, DamagedProgressIsNamedInTheWindow) {
    for (const char* const name : {"lessons", "puzzles"}) {
        const std::filesystem::path place = driver.home() / "data" / name;
        std::filesystem::create_directories(place);
        write_atomically(place / "checkers.json", "{");
        driver.choose_in_menu(name);
        driver.pass(Seconds{0.1});
        EXPECT_THAT(driver.toast(), HasSubstr("set aside as " + place.string()));
        driver.press(SDLK_ESCAPE);
    }
}

TEST_F(Practice, OnlyAltMakesADigitSwitchGames) {
    driver.press(SDLK_3);
    EXPECT_EQ(&driver.board().entry(), &catalog().front());
    driver.press(SDLK_3, KMOD_LALT);
    driver.press(SDLK_9, KMOD_LALT);
    EXPECT_EQ(&driver.board().entry(), &catalog()[2]);
}

constexpr const char* two_problems = R"([FEN "B:W18,21:B5,10"] 10-14 18x9 5x14 1-0
[FEN "B:W22:B10"] 1-0)";

TEST_F(Practice, AProblemCountsOnlyWhenItIsSolvedCleanly) {
    open_problems(two_problems);
    EXPECT_EQ(top().status(), "Black to play and win");
    EXPECT_EQ(driver.board().match().length(), 0U);
    move(5, 9);
    ASSERT_TRUE(comes_to("Try again"));
    move(10, 14);
    move(5, 14);
    ASSERT_TRUE(comes_to("Solved with help"));
    EXPECT_THAT(solved(), IsEmpty());

    // The file has no solution for the second, and a hint spoils it.
    driver.press(SDLK_n);
    await_turn();
    driver.press(SDLK_h);
    move(10, 14);
    await_turn();
    play(driver.board().match().state().nth_move(0));
    ASSERT_TRUE(comes_to("Solved with help"));

    driver.press(SDLK_n);
    move(10, 14);
    move(5, 14);
    ASSERT_TRUE(comes_to("Solved"));
    driver.restart();
    open_problems(two_problems);
    EXPECT_EQ(position(), "B:W22:B10");
}

TEST_F(Practice, TheListOfAFilesGamesLeadsToSolvingThem) {
    driver.paste(two_problems);
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("solve_file"); }));
    driver.click_on("solve_file");
    EXPECT_FALSE(driver.has_dialog());
    EXPECT_EQ(top().status(), "Black to play and win");
    EXPECT_EQ(position(), "B:W18,21:B5,10");
}

TEST_F(Practice, TheMenusPagesAreTurnedByKeys) {
    driver.press(SDLK_F10);
    EXPECT_FALSE(driver.shows("lessons"));
    for (int presses = 0; presses < 13 && driver.focus() != "menu_practice"; ++presses) {
        driver.press(SDLK_DOWN);
    }
    driver.press(SDLK_RIGHT);
    EXPECT_EQ(driver.focus(), "lessons");
    driver.press(SDLK_ESCAPE);
    EXPECT_EQ(driver.focus(), "menu_practice");
    driver.press(SDLK_RETURN);
    driver.press(SDLK_RETURN);
    EXPECT_TRUE(driver.shows("lesson_list.0"));
}

TEST_F(Practice, EscapePutsAPieceDownBeforeItLeavesTheScreen) {
    open_problems(two_problems);
    await_turn();
    click_squares(driver, 5, 10);
    ASSERT_NE(driver.board().view().selection(), "");
    driver.press(SDLK_ESCAPE);
    EXPECT_EQ(driver.board().view().selection(), "");
    EXPECT_FALSE(driver.shell().screens().is_at_game());
    driver.press(SDLK_ESCAPE);
    EXPECT_TRUE(driver.shell().screens().is_at_game());
}

TEST_F(Practice, AnotherWinningMoveDoesNotSpoilAProblem) {
    open_problems(R"([FEN "B:W21:BK18"] 18-14 21-17 14x21 1-0)");
    move(18, 22);
    ASSERT_TRUE(comes_to("Also good"));
    move(18, 14);
    move(14, 21);
    EXPECT_TRUE(comes_to("All solved"));
}

TEST_F(Practice, AWholeGameIsSolvedFromNearItsEndForTheWinner) {
    open_problems("11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 0-1\n9-13 13-30 *");
    EXPECT_EQ(top().status(), "White to play and win");
    await_turn();
    EXPECT_EQ(position(), "W:W19,21,22,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,9,10,11,12,15");
    EXPECT_EQ(driver.toast(), "Problems were made of 1 of the file's 2 games");
}

TEST_F(Practice, TheLoserMovesFirstInAProblemThatSaysSo) {
    open_problems(R"([FEN "W:W21:B14"] 1-0)");
    EXPECT_EQ(top().status(), "Black to play and win");
    move(14, 21);
    EXPECT_TRUE(comes_to("All solved"));
}

TEST_F(Practice, AWinThatTheSearchCannotFindIsCalledDoubtful) {
    open_problems(R"([FEN "B:WK32:BK1"] 1-0)");
    await_turn();
    EXPECT_THAT(dynamic_cast<PuzzleScreen&>(top()).notice().text, HasSubstr("no clear win"));
}

TEST_F(Practice, AFileWithNothingToSolveSaysSo) {
    open_problems("[Event \"Empty\"] *");
    EXPECT_THAT(driver.toast(), HasSubstr("no position to solve"));
}

TEST_F(Practice, APositionIsPlayedOutWithAWordWhenTheWinSlips) {
    play_out("B:W22:B10");
    ASSERT_TRUE(comes_to("Goal: win"));
    move(10, 15);
    ASSERT_TRUE(comes_to("The win has slipped"));
    driver.click_on("take_back");
    move(10, 14);
    await_turn();
    play(driver.board().match().state().nth_move(0));
    EXPECT_TRUE(comes_to("Goal reached"));

    driver.adjust("side", 1);
    ASSERT_TRUE(comes_to("Goal: resist"));
    await_turn();
    EXPECT_EQ(position(), "W:W22:B14");
}

TEST_F(Practice, AnEndingThatIsWonAgainstTheStrongestLevelIsKept) {
    driver.click_each({"menu", "menu_practice", "endings", "ending_list.0"});
    while (driver.pass_until([&] {
        return top().status() == "Goal reached" || driver.board().scene().may_move;
    }) && top().status() != "Goal reached") {
        EXPECT_FALSE(driver.shows("build_tables"));
        await_turn();
        driver.press(SDLK_h);
        play(driver.board().suggestions().at(0).move);
        driver.pass(Seconds{0.1});
    }
    EXPECT_EQ(finished(english), std::set<std::string>{"two-against-one"});
}

TEST_F(Practice, AnEndingOfFivePiecesOffersItsTables) {
    driver.click_each({"menu", "menu_practice", "endings", "ending_list.4"});
    await_turn();
    driver.click_on("build_tables");
    EXPECT_TRUE(driver.has_dialog());
}

}  // namespace parlor::testing::practice_test
