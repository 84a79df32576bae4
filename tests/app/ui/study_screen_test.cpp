#include "app/ui/screens/study/study_screen.hpp"

#include <gmock/gmock.h>

#include "app/storage/record_file.hpp"
#include "tests/app/ui/study_driver.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

using ::testing::HasSubstr;

TEST(Studying, BranchesCommentsPromotesAndUndoes) {
    StudyDriver desk;
    desk.paste("1. 11-15 23-19");
    desk.press(SDLK_PAGEDOWN);
    desk.pass(Seconds{1});
    desk.step(22, 18);
    desk.type("cA quick fix");
    EXPECT_FALSE(desk.shell().has_quit()) << "q and space are only text in a field";
    desk.click_on("Mark: !?");
    desk.press(SDLK_ESCAPE);
    EXPECT_THAT(desk.copied(),
                ::testing::ContainsRegex(R"(23-19 \( ?1\.\.\. 22-18!\? \{A quick fix\} ?\))"));

    desk.click_on("Menu");
    desk.click_on("Make it the main line");
    EXPECT_THAT(desk.copied(), HasSubstr("11-15 22-18!?"));
    desk.press(SDLK_DELETE);
    EXPECT_THAT(desk.copied(), ::testing::Not(HasSubstr("22-18")));
    desk.press(SDLK_u);
    EXPECT_THAT(desk.copied(), HasSubstr("A quick fix"));
}

TEST(Studying, AnEditIsKeptInTheLibraryButNotResumed) {
    StudyDriver desk;
    desk.paste("11-15 23-19");
    desk.press(SDLK_t);
    desk.type("Ada");
    desk.restart();
    EXPECT_EQ(desk.match().length(), 0U);
    desk.press(SDLK_l);
    ASSERT_TRUE(desk.pass_until([&] { return desk.shows("Kept games 0"); }));
    desk.press(SDLK_RETURN);
    ASSERT_NE(desk.screen(), nullptr);
    EXPECT_EQ(desk.study().transcript().tags.front().value, "Ada");
}

TEST(Studying, PastesAPositionAndPlaysOnFromIt) {
    StudyDriver desk;
    desk.paste("w:w18,k27:b1-3.\n");
    desk.click_on("Play on from here");
    EXPECT_EQ(desk.match().state().text(), "W:W18,K27:B1,2,3");
    EXPECT_TRUE(desk.session().awaits_person());
    EXPECT_EQ(desk.session().people(), 1U);

    desk.paste("B:W18:B18");
    EXPECT_THAT(desk.toast(), HasSubstr("square 18 is named twice"));
    EXPECT_EQ(desk.screen(), nullptr);
}

TEST(Studying, FiltersAFileAndShowsHowEachMoveScored) {
    StudyDriver desk;
    desk.open_three_games();
    EXPECT_TRUE(desk.shows("Games of the file 2"));
    desk.type("ada");
    EXPECT_FALSE(desk.shows("Games of the file 2"));
    desk.click_on("Result: Draw");
    desk.click_on("Games of the file 0");
    EXPECT_EQ(desk.study().transcript().player(Seat::First), "Cy");

    desk.click_on("Tool: Games");
    ASSERT_TRUE(desk.pass_until([&] { return desk.shows("3 games got here"); }));
    desk.click_on("Next 11-15");
    ASSERT_TRUE(desk.pass_until([&] { return desk.shows("2 games got here"); }));
    EXPECT_EQ(desk.shell().ui().find("Next 23-19")->tooltip, "Black won 1, White won 0, 0 drawn");
}

TEST(Studying, SavingIntoAFileKeepsItsOtherGames) {
    StudyDriver desk;
    desk.open_three_games();
    desk.click_on("Games of the file 0");
    for (const char* const note : {"cOne", "c two"}) {
        desk.type(note);
        desk.press(SDLK_RETURN);
        desk.save_as("");
    }
    const std::string saved = contents_of(desk.home() / "club.pdn");
    EXPECT_THAT(saved, HasSubstr("{One two}"));
    EXPECT_THAT(saved, HasSubstr("13-30 {never read}"));
    EXPECT_EQ(open_document(desk.home() / "club.pdn", catalog()).collection->size(), 3U);

    // A faulty game opens up to its fault, and is saved beside its original, not over it.
    desk.press(SDLK_g);
    desk.click_on("Games of the file 2");
    EXPECT_THAT(desk.toast(), HasSubstr("Line 14"));
    EXPECT_EQ(desk.study().match().length(), 2U);
    desk.save_as("");
    EXPECT_EQ(open_document(desk.home() / "club.pdn", catalog()).collection->size(), 4U);
}

TEST(Studying, EditsAndTheCollectionAreStillThereOnComingBack) {
    StudyDriver desk;
    desk.open_three_games();
    desk.click_on("Games of the file 0");
    desk.type("cMine");
    for (const SDL_Keycode key : {SDLK_RETURN, SDLK_ESCAPE, SDLK_g, SDLK_g}) {
        desk.press(key);
    }
    desk.click_on("Games of the file 1");
    EXPECT_THAT(desk.copied(), ::testing::Not(HasSubstr("Mine")));
    desk.press(SDLK_g);
    desk.click_on("Games of the file 0");
    EXPECT_THAT(desk.copied(), HasSubstr("{Mine}"));
}

TEST(Studying, ACollectionIsKnownByItsContentsNotItsName) {
    StudyDriver desk;
    desk.open_three_games("club.txt");
    desk.click_on("Games of the file 0");
    desk.save_as("");
    EXPECT_EQ(open_document(desk.home() / "club.txt", catalog()).collection->size(), 3U);
}

TEST(Studying, LeavesAnotherKindOfGameWaiting) {
    StudyDriver desk{launch_of(catalog().back().info().name)};
    desk.paste("11-15 23-19");
    EXPECT_EQ(&desk.board().entry(), &catalog().front());
    desk.press(SDLK_ESCAPE);
    EXPECT_EQ(&desk.board().entry(), &catalog().back());
}

TEST(Studying, ALineCanBeChosenWhileAnotherJumpIsHalfEntered) {
    StudyDriver desk;
    desk.paste("B:W6,15,24,25:B1,21");
    desk.press(SDLK_a);
    desk.step(1, 10);
    desk.step(19, 19);
    ASSERT_TRUE(desk.pass_until([&] { return desk.shows("Line 21x30"); }));
    desk.click_on("Line 21x30");
    desk.pass(Seconds{1});
    EXPECT_FALSE(desk.board().is_animating());
    EXPECT_EQ(desk.study().match().ply(), 1U);
}

TEST(Studying, SavingNeverSilentlyReplacesAnotherFile) {
    StudyDriver desk;
    write_atomically(desk.home() / "taxes.json", "precious");
    desk.save_as("taxes.json");
    EXPECT_EQ(contents_of(desk.home() / "taxes.json"), "precious");
    desk.click_on("Replace it");
    desk.shell().desk().io().finish();
    EXPECT_EQ(load_record(desk.home() / "taxes.json", catalog()).entry, &catalog().front());
}

TEST(Studying, AFileThatCannotBeReadChangesNothing) {
    StudyDriver desk;
    desk.drop(desk.home().path());
    ASSERT_TRUE(desk.pass_until([&] { return !desk.toast().empty(); }));
    EXPECT_THAT(desk.toast(), HasSubstr("not a regular file"));
    EXPECT_FALSE(desk.has_dialog());
    EXPECT_EQ(desk.screen(), nullptr);
}

TEST(Studying, AnalysisDrawsArrowsInEveryGame) {
    for (const CatalogEntry& entry : catalog()) {
        Launch launch = launch_of(entry.info().name);
        Match& match = launch.record->match;
        launch.record->seats = people(launch.record->seats.size());
        while (match.state().turn().by_chance) {
            match.play(match.state().legal_moves().back());
        }
        StudyDriver desk{launch};
        desk.press(SDLK_a);
        ASSERT_TRUE(desk.pass_until([&] { return !desk.board().suggestions().empty(); }));
        EXPECT_TRUE(match.state().is_legal(desk.board().suggestions().back().move));
        desk.press(SDLK_ESCAPE);
        EXPECT_EQ(desk.screen(), nullptr);
    }
}

TEST(Studying, AReviewFindsTheBlunderAndLetsThePersonTryAgain) {
    StudyDriver desk{launch_of("checkers", a_man_to_lose)};
    desk.step(14, 18);
    ASSERT_TRUE(desk.pass_until([&] { return desk.shows("Review"); }));
    desk.click_on("Review");
    ASSERT_TRUE(desk.pass_until([&] { return desk.screen()->review().is_complete(); }));
    desk.click_on("Next fault");
    EXPECT_EQ(desk.screen()->review().grades(), (TreePanel::Grades{{1, Grade::Blunder}}));
    EXPECT_EQ(desk.study().match().state().move_text(desk.board().suggestions().at(0).move),
              "14-17");

    desk.click_on("Try again");
    EXPECT_TRUE(desk.board().suggestions().empty());
    desk.step(14, 18);
    ASSERT_TRUE(desk.pass_until([&] { return desk.sounds().back() == Sound::Illegal; }));
    EXPECT_EQ(desk.study().node(), MoveTree::root);
    desk.step(14, 17);
    ASSERT_TRUE(desk.pass_until([&] { return desk.study().node() != MoveTree::root; }));
    EXPECT_EQ(desk.toast(), "Yes! 14-17 is a good move");
}

}  // namespace
}  // namespace parlor::testing
