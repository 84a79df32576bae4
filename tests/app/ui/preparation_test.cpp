#include <gmock/gmock.h>

#include "app/session/opening_summary.hpp"
#include "app/storage/drill_file.hpp"
#include "tests/app/ui/study_driver.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/patterns.hpp"
#include "tests/support/play.hpp"

namespace parlor::testing::preparation_test {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::StartsWith;

Match match_after(std::string_view moves) {
    return match_of(catalog().front().game(), "", moves);
}

bool shows_position_after(const StudyDriver& driver, std::string_view moves) {
    return driver.board().match().state().text() == match_after(moves).state().text();
}

void click_square(const StudyDriver& driver, int number) {
    const Grid grid{{checkers::board_extent}, driver.board().scene()};
    driver.click(grid.centre(checkers::cell_of(checkers::square_numbered(number))));
}

TEST(Typing, ShowsWhatIsTypedAndSaysWhyItIsNoMove) {
    StudyDriver driver;
    driver.press(SDLK_a);
    driver.type("11-18");
    EXPECT_TRUE(driver.draws_text("11-18"));
    driver.press(SDLK_RETURN);
    EXPECT_THAT(driver.toast(), HasSubstr("can only play"));
    driver.type("12");
    driver.press(SDLK_BACKSPACE);
    driver.type("115 23");
    driver.press(SDLK_ESCAPE);
    ASSERT_NE(driver.screen(), nullptr) << "Escape only drops what was typed";
    driver.type("2218");
    EXPECT_TRUE(shows_position_after(driver, "11-15 22-18"));
}

TEST(Typing, LettersAreSquaresOnlyOnceTypingHasBegun) {
    StudyDriver driver{
        launch_of("checkers", {.options = {{"rules", "russian"}}, .seats = people()})};
    driver.type("jc3d4 f6-e5 d4:f6");
    EXPECT_EQ(driver.match().ply(), 3U);
    driver.press(SDLK_ESCAPE);
    driver.press(SDLK_a);
    EXPECT_NE(driver.screen(), nullptr);
}

TEST(Studying, OneClickIsEnoughWhereOnlyOneMoveFits) {
    StudyDriver driver;
    driver.press(SDLK_a);
    click_square(driver, 15);
    EXPECT_EQ(driver.study().match().ply(), 0U) << "two men can go there";
    click_square(driver, 13);
    driver.pass(Seconds{1});
    driver.step(21, 17);
    driver.pass(Seconds{1});
    EXPECT_TRUE(shows_position_after(driver, "9-13 21-17"));
    EXPECT_EQ(driver.toast(), "") << "the second click, made out of habit, is no mistake";
}

TEST(Studying, SetUpKeepsTheSideAndItsStudyNamesNobody) {
    StudyDriver driver;
    for (const SDL_Keycode key : {SDLK_f, SDLK_e, SDLK_a}) {
        driver.press(key);
        EXPECT_TRUE(driver.board().is_flipped());
    }
    EXPECT_THAT(driver.study().transcript().tags, ::testing::IsEmpty());
}

TEST(Studying, AMoveHasAMenu) {
    StudyDriver driver;
    driver.paste("1. 11-15 23-19 (1... 22-18) 2. 8-11 *");
    const Study::Id variation = driver.study().tree().children(1).back();
    ASSERT_TRUE(driver.shows(part_id("node", variation)));
    driver.click(driver.shell().ui().find(part_id("node", variation))->rect.centre(),
                 SDL_BUTTON_RIGHT);
    driver.click_on("promote");
    EXPECT_THAT(driver.copied(), HasSubstr("11-15 22-18"));
}

TEST(Studying, TagsKeepTheirRowsAndTheirOrder) {
    StudyDriver driver;
    driver.paste(R"([Site "Here"][Event "Cup"] 11-15 *)");
    driver.press(SDLK_t);
    driver.type("Ada");
    driver.press(SDLK_ESCAPE);
    EXPECT_EQ(driver.study().transcript().tags,
              (std::vector<Tag>{{"Site", "Here"}, {"Event", "Cup"}, {"Black", "Ada"}}));
    driver.press(SDLK_t);
    driver.type("m");
    driver.press(SDLK_ESCAPE);
    EXPECT_EQ(driver.study().transcript().tag("Black"), "Adam");
}

TEST(Studying, ScoresAreTheFirstSeatsWhoeverIsToMove) {
    StudyDriver driver;
    driver.paste("W:W32:B1,2,3,4,5,6");
    driver.press(SDLK_a);
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("line.32-28"); }));
    EXPECT_THAT(driver.texts(), Contains(StartsWith("For Black")));
    EXPECT_THAT(driver.texts(), Contains(testing::has_pattern("^(\\+|win in|won)")));
}

TEST(Studying, AnalysisCanScoreEveryMoveAndBeStopped) {
    StudyDriver driver;
    driver.press(SDLK_a);
    driver.click_each({"every_move", "unlimited"});
    const auto is_line = [](const Control& control) { return control.id.starts_with("line."); };
    ASSERT_TRUE(
        driver.pass_until([&] { return std::ranges::count_if(driver.controls(), is_line) > 3; }));
    EXPECT_TRUE(driver.draws_text("Stop"));
    driver.click_on("unlimited");
    EXPECT_GT(std::ranges::count_if(driver.controls(), is_line), 3) << "the lines stay";
}

TEST(Openings, AreNamedByPositionAndNumberedByBallot) {
    const OpeningSummary summary =
        summarize_opening(match_after("11-15 22-17 8-11 23-19 4-8 25-22"));
    EXPECT_EQ(summary.name, "Old Fourteenth");
    EXPECT_EQ(catalog().front().game().openings()[summary.ballot.value() - 1].moves,
              "11-15 22-17 8-11");
    EXPECT_EQ(summarize_opening(match_after("11-15 22-17")).ballot, std::nullopt);
    EXPECT_EQ(summarize_opening(match_after("11-15 22-17 8-11")).plies_in_book, std::nullopt);
    // This opening gives a man away, so it is not among the ballots.
    const OpeningSummary barred = summarize_opening(match_after("9-14 21-17 14x21 22-17"));
    EXPECT_EQ(barred.ballot, std::nullopt);
    EXPECT_EQ(barred.plies_in_book, 1U);
    EXPECT_EQ(summarize_opening(match_after("11-15 23-19 8-11 22-17 15-18")).plies_in_book,
              std::nullopt);
    // The book knows what follows this mistake, but the game has left it.
    const Match trapped = match_after("11-15 22-17 12-16");
    EXPECT_FALSE(summarize_opening(trapped).book_moves.empty());
    EXPECT_EQ(summarize_opening(trapped).plies_in_book, trapped.length() - 1);
}

TEST(Openings, TheReferenceGamesStayOpenAndLookingAtOneComesBack) {
    StudyDriver driver;
    write_atomically(driver.home() / "club.pdn", three_games);
    driver.always_choose(driver.home() / "club.pdn");
    driver.paste("11-15 24-20 8-11");
    driver.press(SDLK_b);
    driver.click_on("choose_reference");
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("next.11-15"); }));
    driver.click_on("book.11-15");
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("next.22-18"); }));
    driver.click_each({"games_here", "file_games.1"});
    EXPECT_EQ(driver.study().transcript().tag("Black"), "Cy");
    driver.press(SDLK_END);
    EXPECT_TRUE(driver.draws_text("Single Corner, ballot 107"));
    driver.press(SDLK_ESCAPE);
    EXPECT_TRUE(shows_position_after(driver, "11-15"));
    EXPECT_THAT(driver.copied(), HasSubstr("24-20"));

    // From a game, one key is enough.
    driver.restart();
    driver.press(SDLK_b);
    EXPECT_TRUE(driver.pass_until([&] { return driver.shows("next.9-13"); }));
}

TEST(Openings, LookingAtAReferenceGameKeepsTheReview) {
    StudyDriver driver;
    write_atomically(driver.home() / "club.pdn", R"([FEN "B:W23:B14"] 14-17 *)");
    driver.always_choose(driver.home() / "club.pdn");
    driver.paste(R"([FEN "B:W23:B14"] 14-18 23x14 0-1)");
    driver.press(SDLK_r);
    ASSERT_TRUE(driver.pass_until([&] { return driver.screen()->review().is_complete(); }));
    driver.press(SDLK_b);
    driver.click_on("choose_reference");
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("next.14-17"); }));
    driver.click_each({"games_here", "file_games.0"});
    EXPECT_FALSE(driver.screen()->review().is_complete());
    driver.press(SDLK_ESCAPE);
    EXPECT_TRUE(driver.screen()->review().is_complete());
}

TEST(Openings, AReferenceFileThatCannotBeReadIsNamed) {
    StudyDriver driver;
    driver.always_choose(driver.home() / "gone.pdn");
    driver.press(SDLK_a);
    driver.press(SDLK_b);
    driver.click_on("choose_reference");
    ASSERT_TRUE(driver.pass_until([&] { return !driver.toast().empty(); }));
    EXPECT_THAT(driver.toast(), HasSubstr("gone.pdn"));
}

class Drilling : public ::testing::Test {
public:
    void begin() {
        driver.paste(
            "1. 11-15 23-19 (1... 22-18 2. 15x22) (1... 24-20 2. 8-11 (2. 9-14?)) 2. 8-11 *");
        driver.press(SDLK_d);
    }

    /// Plays the first move of a line, and returns Parlor's reply.
    std::string reply() {
        driver.type("1115");
        const Match& match = driver.board().match();
        EXPECT_TRUE(driver.pass_until([&] { return match.ply() == 2; }));
        return match.state_at(1)->move_text(match.move_at(1));
    }

    [[nodiscard]] std::filesystem::path file() const {
        return driver.home() / "data/drills/checkers.json";
    }

    void store(const std::string& text) const {
        std::filesystem::create_directories(file().parent_path());
        write_atomically(file(), text);
    }

    StudyDriver driver;
};

TEST_F(Drilling, GoesThroughTheVariationsAndBringsBackAMissedOne) {
    begin();
    EXPECT_FALSE(driver.shows("node.1")) << "the moves would give the answers away";
    EXPECT_EQ(reply(), "23-19");
    driver.type("811n");
    EXPECT_EQ(reply(), "22-18");
    driver.type("1522n");
    EXPECT_EQ(reply(), "24-20");
    driver.type("914");
    EXPECT_TRUE(driver.draws_text("Your move here is 8-11. Play it to go on."));
    driver.type("811");
    EXPECT_TRUE(driver.draws_text("You missed 1 move, which will come back soon."));
    driver.press(SDLK_ESCAPE);
    EXPECT_EQ(driver.study().revision(), 0);
    EXPECT_EQ(driver.study().node(), MoveTree::root);

    driver.restart();
    begin();
    EXPECT_EQ(reply(), "24-20");
    driver.type("811n");
    EXPECT_EQ(reply(), "23-19");
}

TEST_F(Drilling, ReadsTheSampleOfVersion1) {
    store(contents_of(source_path("tests/samples/drill-1.json")));
    begin();
    EXPECT_EQ(reply(), "22-18");
}

TEST_F(Drilling, ADamagedFileIsNamedAndKept) {
    const std::string damaged = R"({"format": "parlor-drill", "version": 1, "answers": -1})";
    store(damaged);
    begin();
    EXPECT_THAT(driver.toast(), HasSubstr("checkers.json.damaged"));
    EXPECT_EQ(reply(), "23-19");
    driver.shell().services().io.finish();
    EXPECT_EQ(contents_of(file().string() + ".damaged"), damaged);
    EXPECT_THAT(contents_of(file()), HasSubstr(R"("answers": 1)"));
}

TEST_F(Drilling, ANewerFileIsLeftAlone) {
    const std::string newer = R"({"format": "parlor-drill", "version": 2})";
    store(newer);
    begin();
    EXPECT_EQ(reply(), "23-19");
    driver.shell().services().io.finish();
    EXPECT_EQ(contents_of(file()), newer);
}

TEST(Exporting, TheWindowSavesADiagramOfThePositionShown) {
    StudyDriver driver;
    driver.always_choose(driver.home() / "figure");
    driver.paste("B:WK32:B1");
    driver.press(SDLK_e, KMOD_LCTRL);
    driver.type("Black to play");
    driver.click_each({"diagram_format.1", "save_diagram"});
    ASSERT_TRUE(driver.pass_until([&] { return driver.toast() == "Saved figure.svg"; }));
    EXPECT_THAT(contents_of(driver.home() / "figure.svg"),
                ::testing::AllOf(HasSubstr(">Black to play<"), HasSubstr("<polygon")));
}

}  // namespace parlor::testing::preparation_test
