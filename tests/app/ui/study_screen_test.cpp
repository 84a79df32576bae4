#include "app/ui/screens/study/study_screen.hpp"

#include <gmock/gmock.h>

#include "app/storage/record_file.hpp"
#include "tests/app/ui/study_driver.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/patterns.hpp"

namespace parlor::testing {
namespace {

using ::testing::HasSubstr;

TEST(Studying, BranchesCommentsPromotesAndUndoes) {
    StudyDriver driver;
    driver.paste("1. 11-15 23-19");
    driver.press(SDLK_PAGEDOWN);
    driver.pass(Seconds{1});
    driver.step(22, 18);
    driver.type("cA quick fix");
    EXPECT_FALSE(driver.shell().has_quit()) << "q and space are only text in a field";
    driver.click_on("mark.3");
    driver.press(SDLK_ESCAPE);
    EXPECT_THAT(driver.copied(),
                testing::has_pattern(R"(23-19 \( ?1\.\.\. 22-18!\? \{A quick fix\} ?\))"));

    driver.choose_in_menu("promote");
    EXPECT_THAT(driver.copied(), HasSubstr("11-15 22-18!?"));
    driver.press(SDLK_DELETE);
    EXPECT_THAT(driver.copied(), ::testing::Not(HasSubstr("22-18")));
    driver.press(SDLK_u);
    EXPECT_THAT(driver.copied(), HasSubstr("A quick fix"));
}

TEST(Studying, AnEditIsKeptInTheLibraryButNotResumed) {
    StudyDriver driver;
    driver.paste("11-15 23-19");
    driver.press(SDLK_t);
    driver.type("Ada");
    driver.restart();
    EXPECT_EQ(driver.match().length(), 0U);
    driver.press(SDLK_l);
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("library.0"); }));
    driver.press(SDLK_RETURN);
    ASSERT_NE(driver.screen(), nullptr);
    EXPECT_EQ(driver.study().transcript().tags.front().value, "Ada");
}

TEST(Studying, PastesAPositionAndPlaysOnFromIt) {
    StudyDriver driver;
    driver.paste("w:w18,k27:b1-3.\n");
    driver.click_on("play_on");
    EXPECT_EQ(driver.match().state().text(), "W:W18,K27:B1,2,3");
    EXPECT_TRUE(driver.session().awaits_person());
    EXPECT_EQ(driver.session().people(), 1U);

    driver.paste("B:W18:B18");
    EXPECT_THAT(driver.toast(), HasSubstr("square 18 is named twice"));
    EXPECT_EQ(driver.screen(), nullptr);
}

TEST(Studying, FiltersAFileAndShowsHowEachMoveScored) {
    StudyDriver driver;
    driver.open_three_games();
    EXPECT_TRUE(driver.shows("file_games.2"));
    driver.type("ada");
    EXPECT_FALSE(driver.shows("file_games.2"));
    driver.click_on("result.2");
    driver.click_on("file_games.0");
    EXPECT_EQ(driver.study().transcript().player(Seat::First), "Cy");

    driver.click_on("tool.3");
    ASSERT_TRUE(driver.pass_until([&] { return driver.draws_text("3 games got here"); }));
    driver.click_on("next.11-15");
    ASSERT_TRUE(driver.pass_until([&] { return driver.draws_text("2 games got here"); }));
    EXPECT_EQ(driver.shell().ui().find("next.23-19")->tooltip, "Black won 1, White won 0, 0 drawn");
}

TEST(Studying, SavingIntoAFileKeepsItsOtherGames) {
    StudyDriver driver;
    driver.open_three_games();
    driver.click_on("file_games.0");
    for (const char* const note : {"cOne", "c two"}) {
        driver.type(note);
        driver.press(SDLK_RETURN);
        driver.save_as("");
    }
    const std::string saved = contents_of(driver.home() / "club.pdn");
    EXPECT_THAT(saved, HasSubstr("{One two}"));
    EXPECT_THAT(saved, HasSubstr("13-30 {never read}"));
    EXPECT_EQ(open_document(driver.home() / "club.pdn", catalog()).collection->size(), 3U);

    // A faulty game opens up to its fault, and is saved beside its original, not over it.
    driver.press(SDLK_g);
    driver.click_on("file_games.2");
    EXPECT_THAT(driver.toast(), HasSubstr("Line 14"));
    EXPECT_EQ(driver.study().match().length(), 2U);
    driver.save_as("");
    EXPECT_EQ(open_document(driver.home() / "club.pdn", catalog()).collection->size(), 4U);
}

TEST(Studying, EditsAndTheCollectionAreStillThereOnComingBack) {
    StudyDriver driver;
    driver.open_three_games();
    driver.click_on("file_games.0");
    driver.type("cMine");
    for (const SDL_Keycode key : {SDLK_RETURN, SDLK_ESCAPE, SDLK_g, SDLK_g}) {
        driver.press(key);
    }
    driver.click_on("file_games.1");
    EXPECT_THAT(driver.copied(), ::testing::Not(HasSubstr("Mine")));
    driver.press(SDLK_g);
    driver.click_on("file_games.0");
    EXPECT_THAT(driver.copied(), HasSubstr("{Mine}"));
}

TEST(Studying, ACollectionIsKnownByItsContentsNotItsName) {
    StudyDriver driver;
    driver.open_three_games("club.txt");
    driver.click_on("file_games.0");
    driver.save_as("");
    EXPECT_EQ(open_document(driver.home() / "club.txt", catalog()).collection->size(), 3U);
}

TEST(Studying, LeavesAnotherKindOfGameWaiting) {
    StudyDriver driver{launch_of(catalog().back().info().name)};
    driver.paste("11-15 23-19");
    EXPECT_EQ(&driver.board().entry(), &catalog().front());
    driver.press(SDLK_ESCAPE);
    EXPECT_EQ(&driver.board().entry(), &catalog().back());
}

TEST(Studying, ALineCanBeChosenWhileAnotherJumpIsHalfEntered) {
    StudyDriver driver;
    driver.paste("B:W6,15,23,24,25:B1,21");
    driver.press(SDLK_a);
    driver.step(1, 10);
    driver.step(19, 19);
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("line.21x30"); }));
    driver.click_on("line.21x30");
    driver.pass(Seconds{1});
    EXPECT_FALSE(driver.board().is_animating());
    EXPECT_EQ(driver.study().match().ply(), 1U);
}

TEST(Studying, SavingNeverSilentlyReplacesAnotherFile) {
    StudyDriver driver;
    write_atomically(driver.home() / "taxes.json", "precious");
    driver.save_as("taxes.json");
    EXPECT_EQ(contents_of(driver.home() / "taxes.json"), "precious");
    driver.click_on("replace");
    driver.shell().services().io.finish();
    EXPECT_EQ(load_record(driver.home() / "taxes.json", catalog()).entry, &catalog().front());
}

TEST(Studying, AFileThatCannotBeReadChangesNothing) {
    StudyDriver driver;
    driver.drop(driver.home().path());
    ASSERT_TRUE(driver.pass_until([&] { return !driver.toast().empty(); }));
    EXPECT_THAT(driver.toast(), HasSubstr("not a regular file"));
    EXPECT_FALSE(driver.has_dialog());
    EXPECT_EQ(driver.screen(), nullptr);
}

TEST(Studying, AnalysisDrawsArrowsInEveryGame) {
    for (const CatalogEntry& entry : catalog()) {
        Launch launch = launch_of(entry.info().name);
        Match& match = launch.record->match;
        launch.record->seats = people(launch.record->seats.size());
        while (match.state().turn().by_chance) {
            match.play(match.state().legal_moves().back());
        }
        StudyDriver driver{launch};
        driver.press(SDLK_a);
        ASSERT_TRUE(driver.pass_until([&] { return !driver.board().suggestions().empty(); }));
        EXPECT_TRUE(match.state().is_legal(driver.board().suggestions().back().move));
        driver.press(SDLK_ESCAPE);
        EXPECT_EQ(driver.screen(), nullptr);
    }
}

TEST(Studying, AReviewFindsTheBlunderAndLetsThePersonTryAgain) {
    StudyDriver driver{launch_of("checkers", a_man_to_lose)};
    driver.step(14, 18);
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("review"); }));
    driver.click_on("review");
    ASSERT_TRUE(driver.pass_until([&] { return driver.screen()->review().is_complete(); }));
    driver.click_on("next_error");
    EXPECT_EQ(driver.screen()->review().grades(), (TreePanel::Grades{{1, Grade::Blunder}}));
    EXPECT_EQ(driver.study().match().state().move_text(driver.board().suggestions().at(0).move),
              "14-17");

    driver.click_on("try_again");
    EXPECT_TRUE(driver.board().suggestions().empty());
    driver.step(14, 18);
    ASSERT_TRUE(driver.pass_until([&] { return driver.sounds().back() == Sound::Illegal; }));
    EXPECT_EQ(driver.study().node(), MoveTree::root);
    driver.step(14, 17);
    ASSERT_TRUE(driver.pass_until([&] { return driver.study().node() != MoveTree::root; }));
    EXPECT_EQ(driver.toast(), "Yes! That is a good move");
}

}  // namespace
}  // namespace parlor::testing
