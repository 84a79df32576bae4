#include <gmock/gmock.h>

#include "app/puzzles/puzzle_list.hpp"
#include "app/ui/screens/common/progress_saver.hpp"
#include "app/ui/screens/puzzle/puzzle_screen.hpp"
#include "app/ui/screens/setup/setup_screen.hpp"
#include "engine/draughts/route.hpp"
#include "render/views/common/grid.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor {
namespace {

using ::testing::HasSubstr;

class ScreenDriver : public testing::ShellDriver {
public:
    using ShellDriver::ShellDriver;

    template <typename Kind>
    [[nodiscard]] Kind& on() const {
        return dynamic_cast<Kind&>(shell().screens().top());
    }
    [[nodiscard]] ProgressSaver progress() const {
        return {shell().services().io, home() / "data"};
    }
    [[nodiscard]] bool is_at_the_game() const {
        return &shell().screens().top() == &shell().screens().game();
    }
    [[nodiscard]] const Notice& notice() const { return on<PuzzleScreen>().notice(); }
    [[nodiscard]] std::string draft() const { return on<SetupScreen>().editor().text(); }

    void click_square(int number, Uint8 which = SDL_BUTTON_LEFT) const {
        send({});
        const Grid grid{{checkers::board_extent}, board().scene()};
        click(grid.centre(cell_of(checkers::square_numbered(number))), which);
    }

    /// Clicks a move, and waits until it is the person's turn again or the puzzle is solved.
    void try_move(std::string_view text) {
        const std::size_t ply = board().match().ply();
        for (const auto square :
             checkers::to_route(board().match().state().read_move(text)).squares()) {
            click_square(number_of(square));
        }
        ASSERT_TRUE(pass_until([&] { return board().match().ply() > ply; }));
        ASSERT_TRUE(pass_until(
            [&] { return board().scene().may_move || notice().tone == Notice::Tone::Good; }));
    }

    void solve(const Puzzle& puzzle) {
        ASSERT_EQ(board().match().state_at(0)->text(), puzzle.position);
        const auto moves = words(puzzle.solution);
        for (std::size_t ply = 0; ply < moves.size(); ply += 2) {
            try_move(moves[ply]);
        }
    }
};

std::vector<Puzzle> puzzles_of(Difficulty difficulty) {
    std::vector<Puzzle> puzzles;
    for (const auto& [seed, puzzle] :
         built_in_puzzles(GameKind{find_game(catalog(), "checkers")})) {
        if (puzzle.difficulty == difficulty) {
            puzzles.push_back(puzzle);
        }
    }
    return puzzles;
}

TEST(PuzzleScreen, PlaysTheRepliesAndRemembersWhatIsSolved) {
    const auto hard = puzzles_of(Difficulty::Hard);
    ScreenDriver driver;
    driver.press(SDLK_p);
    driver.click_on("set_hard");
    driver.solve(hard[0]);
    EXPECT_EQ(driver.notice().heading, "Solved");
    EXPECT_EQ(driver.notice().text, hard[0].moral);
    driver.click_on("next_puzzle");
    EXPECT_EQ(driver.board().match().state().text(), hard[1].position);

    driver.restart();
    driver.press(SDLK_p);
    EXPECT_EQ(driver.board().match().state().text(), hard[1].position);
    driver.click_on("back");
    EXPECT_TRUE(driver.is_at_the_game());
}

TEST(PuzzleScreen, PausesBeforeAReplyInProportionToTheSpeed) {
    ScreenDriver driver;
    driver.write_settings(R"("speed": "slow")");
    driver.restart();
    driver.press(SDLK_p);
    driver.click_on("set_hard");
    const Puzzle puzzle = puzzles_of(Difficulty::Hard).front();
    const Move key = driver.board().match().state().read_move(words(puzzle.solution).front());
    for (const auto square : checkers::to_route(key).squares()) {
        driver.click_square(number_of(square));
    }
    ASSERT_TRUE(driver.pass_until(
        [&] { return driver.board().match().ply() == 1 && !driver.board().is_animating(); }));
    // 0.4 seconds, at 0.6 of the normal speed.
    driver.pass(Seconds{0.6});
    EXPECT_EQ(driver.board().match().ply(), 1U);
    driver.pass(Seconds{0.1});
    EXPECT_EQ(driver.board().match().ply(), 2U);
}

TEST(PuzzleScreen, ShowsUpAWrongMoveTakesItBackAndHintsInTwoSteps) {
    const Puzzle puzzle = puzzles_of(Difficulty::Easy).front();
    ScreenDriver driver;
    driver.resize({640, 480});
    driver.press(SDLK_p);
    const StatePtr start = driver.board().match().state_at(0);
    const Move key = start->read_move(words(puzzle.solution).front());
    std::vector<Move> wrong = start->legal_moves();
    std::erase(wrong, key);

    driver.try_move(start->move_text(wrong.front()));
    EXPECT_THAT(driver.notice().text, HasSubstr("does not win"));
    EXPECT_EQ(driver.board().match().ply(), 0);
    EXPECT_EQ(driver.board().match().length(), 2) << "the answer was played";

    driver.press(SDLK_h);
    EXPECT_EQ(driver.board().suggestions(), (std::vector<Suggestion>{{key, 1, true}}));
    driver.press(SDLK_h);
    EXPECT_EQ(driver.board().suggestions(), (std::vector<Suggestion>{{key}}));
    ASSERT_TRUE(driver.pass_until([&] { return driver.notice().heading == "Hint"; }));
    EXPECT_THAT(driver.notice().text, HasSubstr("you give one and take two"));
    driver.solve(puzzle);
    EXPECT_EQ(driver.notice().heading, "Solved");
    driver.press(SDLK_ESCAPE);
    EXPECT_TRUE(driver.is_at_the_game());
}

TEST(Exercise, AcceptsAnEquallyGoodMoveOnlyAfterTheKey) {
    const Comparison close{.best = {Move{1}, 0, 0.9}, .played = {Move{2}, 0, 0.88}};
    const Comparison far{.best = {Move{1}, 0, 0.9}, .played = {Move{2}, 0, 0.6}};
    const Exercise puzzle{};
    EXPECT_FALSE(puzzle.accepts(0, close));
    EXPECT_TRUE(puzzle.accepts(2, close));
    EXPECT_FALSE(puzzle.accepts(2, far));
}

TEST(PuzzleScreen, TurnsOnlyThePersonsOwnMistakesIntoPuzzles) {
    const CatalogEntry& entry = find_game(catalog(), "checkers");
    const Match match = testing::match_of(entry.game(), "W:WK22,K32:BK1,K14", "22-18");
    const Review review{.moves = {{.turn = {Seat::Second},
                                   .grade = Grade::Blunder,
                                   .better = Decision{match.state_at(0)->read_move("22-26")}}}};
    ScreenDriver driver;
    const auto open_mistakes_of = [&](Seat seat) {
        driver.progress().add_mistakes(entry, match, review, {seat});
        driver.press(SDLK_p);
        driver.click_on("set_mistakes");
    };
    open_mistakes_of(Seat::First);
    EXPECT_EQ(driver.notice().heading, "No mistakes yet");
    driver.press(SDLK_ESCAPE);

    open_mistakes_of(Seat::Second);
    EXPECT_EQ(driver.notice().text, "In the game, you chose to move 22 to 18.");
    driver.try_move("22-18");
    EXPECT_THAT(driver.notice().text, HasSubstr("Black takes a piece, 14 to 23"));
    driver.try_move("32-27");
    EXPECT_EQ(driver.notice().text, "That is as good as the answer, which is to move 22 to 26.");
    EXPECT_EQ(driver.notice().heading, "All solved");
}

TEST(PuzzleScreen, OpensInEveryGameAndKeepsItsMistakes) {
    for (const CatalogEntry& entry : catalog()) {
        ScreenDriver driver{testing::launch_of(entry.info().name)};
        Match match = driver.match();
        while (match.state().turn().by_chance) {
            match.play(match.state().legal_moves().back());
        }
        const std::string position = match.state().text();
        const std::vector<Move> moves = match.state().legal_moves();
        Review review{.moves = std::vector<MoveReview>(match.ply())};
        review.moves.push_back({.grade = Grade::Blunder, .better = Decision{moves.front()}});
        match.play(moves.back());
        driver.progress().add_mistakes(entry, match, review, {Seat::First});

        driver.press(SDLK_p);
        driver.click_on("set_mistakes");
        EXPECT_EQ(driver.board().match().state().text(), position);
        EXPECT_EQ(driver.notice().heading, "Find a better move");
    }
}

TEST(SetupScreen, ExplainsWhatIsImpossibleAndPlaysWhatIsNot) {
    ScreenDriver driver{testing::launch_of("checkers", {.seats = testing::people()})};
    driver.resize({640, 480});
    driver.press(SDLK_e);
    driver.click_on("clear");
    driver.click_square(30);
    EXPECT_THAT(driver.on<SetupScreen>().verdict().text, HasSubstr("must be a king"));
    driver.click_on("play");
    driver.press(SDLK_g);
    EXPECT_FALSE(driver.is_at_the_game());

    driver.click_on("black-king");
    driver.click_square(30);
    driver.click_on("white-man");
    for (const int number : {18, 19, 20, 21, 19}) {
        driver.click_square(number);
    }
    driver.click_square(20, SDL_BUTTON_RIGHT);
    driver.click_on("eraser");
    driver.click_square(21);
    driver.click_on("mover.1");
    EXPECT_EQ(driver.on<SetupScreen>().verdict().text, "Black has a king. White has a man.");
    driver.click_on("play");
    EXPECT_TRUE(driver.is_at_the_game());
    EXPECT_EQ(driver.match().state().text(), "W:W18:BK30");
    EXPECT_EQ(driver.session().record().seats, testing::people());
}

TEST(SetupScreen, WorksByKeyboardAndLeavesTheGameAloneOnEscape) {
    ScreenDriver driver;
    const std::string start = driver.match().state().text();
    for (const SDL_Keycode key : {SDLK_e, SDLK_c, SDLK_UP, SDLK_RETURN, SDLK_t, SDLK_t, SDLK_UP,
                                  SDLK_UP, SDLK_RETURN, SDLK_x}) {
        driver.press(key);
    }
    EXPECT_EQ(driver.draft(), "W:W23:B15");
    driver.press(SDLK_HOME);
    EXPECT_EQ(driver.draft(), start);
    driver.press(SDLK_u);
    EXPECT_EQ(driver.draft(), "W:W23:B15");
    driver.press(SDLK_ESCAPE);
    EXPECT_TRUE(driver.is_at_the_game());
    EXPECT_EQ(driver.match().state().text(), start);
}

TEST(SetupScreen, HandsItsPositionToTheStudy) {
    ScreenDriver driver{testing::launch_of("checkers", {.position = "B:W22:B1"})};
    driver.press(SDLK_e);
    driver.click_square(2);
    EXPECT_EQ(driver.shell().screens().top().record().match.state().text(), "B:W22:B1,2");
    driver.click_on("study");
    EXPECT_TRUE(driver.shows("tool.1"));
    EXPECT_EQ(driver.board().match().state().text(), "B:W22:B1,2");
}

}  // namespace
}  // namespace parlor
