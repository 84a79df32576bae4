#include <gmock/gmock.h>

#include "app/puzzles/puzzle_list.hpp"
#include "app/ui/screens/common/puzzle_saving.hpp"
#include "app/ui/screens/puzzle/puzzle_screen.hpp"
#include "app/ui/screens/setup/setup_screen.hpp"
#include "engine/checkers/route.hpp"
#include "render/views/common/grid.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor {
namespace {

using ::testing::HasSubstr;

class Visitor : public testing::ShellDriver {
public:
    using ShellDriver::ShellDriver;

    template <typename Kind>
    [[nodiscard]] Kind& on() const {
        return dynamic_cast<Kind&>(shell().screen());
    }
    [[nodiscard]] bool is_at_the_game() const { return &shell().screen() == &shell().game(); }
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
            [&] { return board().scene().may_move || notice().mood == Notice::Mood::Good; }));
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
    for (const auto& [seed, puzzle] : built_in_puzzles(find_game(catalog(), "checkers").game())) {
        if (puzzle.difficulty == difficulty) {
            puzzles.push_back(puzzle);
        }
    }
    return puzzles;
}

TEST(PuzzleScreen, PlaysTheRepliesAndRemembersWhatIsSolved) {
    const auto hard = puzzles_of(Difficulty::Hard);
    Visitor visitor;
    visitor.press(SDLK_p);
    visitor.click_on("Hard");
    visitor.solve(hard[0]);
    EXPECT_EQ(visitor.notice().heading, "Solved");
    EXPECT_EQ(visitor.notice().text, hard[0].moral);
    visitor.click_on("Next puzzle");
    EXPECT_EQ(visitor.board().match().state().text(), hard[1].position);

    visitor.restart();
    visitor.press(SDLK_p);
    EXPECT_EQ(visitor.board().match().state().text(), hard[1].position);
    visitor.click_on("Back");
    EXPECT_TRUE(visitor.is_at_the_game());
}

TEST(PuzzleScreen, PausesBeforeAReplyInProportionToTheSpeed) {
    Visitor visitor;
    visitor.write_settings(R"("speed": "slow")");
    visitor.restart();
    visitor.press(SDLK_p);
    visitor.click_on("Hard");
    const Puzzle puzzle = puzzles_of(Difficulty::Hard).front();
    const Move key = visitor.board().match().state().read_move(words(puzzle.solution).front());
    for (const auto square : checkers::to_route(key).squares()) {
        visitor.click_square(number_of(square));
    }
    ASSERT_TRUE(visitor.pass_until(
        [&] { return visitor.board().match().ply() == 1 && !visitor.board().is_animating(); }));
    // 0.4 seconds, at 0.6 of the normal speed.
    visitor.pass(Seconds{0.6});
    EXPECT_EQ(visitor.board().match().ply(), 1U);
    visitor.pass(Seconds{0.1});
    EXPECT_EQ(visitor.board().match().ply(), 2U);
}

TEST(PuzzleScreen, ShowsUpAWrongMoveTakesItBackAndHintsInTwoSteps) {
    const Puzzle puzzle = puzzles_of(Difficulty::Easy).front();
    Visitor visitor;
    visitor.resize({640, 480});
    visitor.press(SDLK_p);
    const StatePtr start = visitor.board().match().state_at(0);
    const Move key = start->read_move(words(puzzle.solution).front());
    std::vector<Move> wrong = start->legal_moves();
    std::erase(wrong, key);

    visitor.try_move(start->move_text(wrong.front()));
    EXPECT_THAT(visitor.notice().text, HasSubstr("does not win"));
    EXPECT_EQ(visitor.board().match().ply(), 0);
    EXPECT_EQ(visitor.board().match().length(), 2) << "the answer was played";

    visitor.press(SDLK_h);
    EXPECT_EQ(visitor.board().suggestions(), (std::vector<Suggestion>{{key, 1, true}}));
    visitor.press(SDLK_h);
    EXPECT_EQ(visitor.board().suggestions(), (std::vector<Suggestion>{{key}}));
    visitor.solve(puzzle);
    EXPECT_EQ(visitor.notice().heading, "Solved");
    visitor.press(SDLK_ESCAPE);
    EXPECT_TRUE(visitor.is_at_the_game());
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
    Visitor visitor;
    const auto open_mistakes_of = [&](Seat seat) {
        keep_mistakes(visitor.shell().desk(), entry, match, review, {seat});
        visitor.press(SDLK_p);
        visitor.click_on("Your mistakes");
    };
    open_mistakes_of(Seat::First);
    EXPECT_EQ(visitor.notice().heading, "No mistakes yet");
    visitor.press(SDLK_ESCAPE);

    open_mistakes_of(Seat::Second);
    EXPECT_EQ(visitor.notice().text, "In the game you played 22-18.");
    visitor.try_move("22-18");
    EXPECT_THAT(visitor.notice().text, HasSubstr("Black answers 14x23"));
    visitor.try_move("32-27");
    EXPECT_EQ(visitor.notice().text, "That is as good as 22-26.");
    EXPECT_EQ(visitor.notice().heading, "All solved");
}

TEST(PuzzleScreen, OpensInEveryGameAndKeepsItsMistakes) {
    for (const CatalogEntry& entry : catalog()) {
        Visitor visitor{testing::launch_of(entry.info().name)};
        Match match = visitor.match();
        while (match.state().turn().by_chance) {
            match.play(match.state().legal_moves().back());
        }
        const std::string position = match.state().text();
        const std::vector<Move> moves = match.state().legal_moves();
        Review review{.moves = std::vector<MoveReview>(match.ply())};
        review.moves.push_back({.grade = Grade::Blunder, .better = Decision{moves.front()}});
        match.play(moves.back());
        keep_mistakes(visitor.shell().desk(), entry, match, review, {Seat::First});

        visitor.press(SDLK_p);
        visitor.click_on("Your mistakes");
        EXPECT_EQ(visitor.board().match().state().text(), position);
        EXPECT_EQ(visitor.notice().heading, "Find a better move");
    }
}

TEST(SetupScreen, ExplainsWhatIsImpossibleAndPlaysWhatIsNot) {
    Visitor visitor{testing::launch_of("checkers", {.seats = testing::people()})};
    visitor.resize({640, 480});
    visitor.press(SDLK_e);
    visitor.click_on("Clear");
    visitor.click_square(30);
    EXPECT_THAT(visitor.on<SetupScreen>().verdict().text, HasSubstr("must be a king"));
    visitor.click_on("Play");
    visitor.press(SDLK_g);
    EXPECT_FALSE(visitor.is_at_the_game());

    visitor.click_on("Black king");
    visitor.click_square(30);
    visitor.click_on("White man");
    for (const int number : {18, 19, 20, 21, 19}) {
        visitor.click_square(number);
    }
    visitor.click_square(20, SDL_BUTTON_RIGHT);
    visitor.click_on("Eraser");
    visitor.click_square(21);
    visitor.click_on("To move: White");
    EXPECT_EQ(visitor.on<SetupScreen>().verdict().text, "Black has a king. White has a man.");
    visitor.click_on("Play");
    EXPECT_TRUE(visitor.is_at_the_game());
    EXPECT_EQ(visitor.match().state().text(), "W:W18:BK30");
    EXPECT_EQ(visitor.session().record().seats, testing::people());
}

TEST(SetupScreen, WorksByKeyboardAndLeavesTheGameAloneOnEscape) {
    Visitor visitor;
    const std::string start = visitor.match().state().text();
    for (const SDL_Keycode key : {SDLK_e, SDLK_c, SDLK_UP, SDLK_RETURN, SDLK_t, SDLK_t, SDLK_UP,
                                  SDLK_UP, SDLK_RETURN, SDLK_x}) {
        visitor.press(key);
    }
    EXPECT_EQ(visitor.draft(), "W:W23:B15");
    visitor.press(SDLK_HOME);
    EXPECT_EQ(visitor.draft(), start);
    visitor.press(SDLK_u);
    EXPECT_EQ(visitor.draft(), "W:W23:B15");
    visitor.press(SDLK_ESCAPE);
    EXPECT_TRUE(visitor.is_at_the_game());
    EXPECT_EQ(visitor.match().state().text(), start);
}

TEST(SetupScreen, HandsItsPositionToTheStudy) {
    Visitor visitor{testing::launch_of("checkers", {.position = "B:W22:B1"})};
    visitor.press(SDLK_e);
    visitor.click_square(2);
    EXPECT_EQ(visitor.shell().screen().record().match.state().text(), "B:W22:B1,2");
    visitor.click_on("Study");
    EXPECT_TRUE(visitor.shows("Tool: Analysis"));
    EXPECT_EQ(visitor.board().match().state().text(), "B:W22:B1,2");
}

}  // namespace
}  // namespace parlor
