#include <gmock/gmock.h>

#include "engine/checkers/square.hpp"
#include "render/views/grid.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing {
namespace {

void step(const ShellDriver& driver, int from, int to) {
    const Grid grid{{checkers::board_extent}, driver.stage().scene()};
    for (const int number : {from, to}) {
        driver.click(grid.centre(checkers::cell_of(checkers::square_numbered(number))));
    }
}

TEST(Playing, TheFirstStartIsReadyToPlayAndLaterOnesResume) {
    ShellDriver driver;
    EXPECT_EQ(driver.session().record().occupant_title(Seat::Second), "Computer, level 2");
    step(driver, 11, 15);
    ASSERT_TRUE(driver.settle());
    const std::string position = driver.match().state().text();
    const std::uint64_t seed = driver.session().record().seed;
    driver.press(SDLK_m);

    driver.restart();
    EXPECT_EQ(driver.match().state().text(), position);
    EXPECT_EQ(driver.session().record().seed, seed);
    EXPECT_TRUE(driver.shell().desk().settings().is_muted);
}

TEST(Playing, UndoGoesBackToThePersonsDecisionEvenWhileTheComputerThinks) {
    ShellDriver driver{launch_of("checkers")};
    step(driver, 11, 15);
    ASSERT_TRUE(driver.settle());
    driver.click_on("Undo");
    EXPECT_EQ(driver.match().ply(), 0U);
    driver.press(SDLK_y, KMOD_LCTRL);
    EXPECT_EQ(driver.match().ply(), 2U);

    driver.restart(launch_of("checkers", {.level = max_level}));
    step(driver, 11, 15);
    driver.press(SDLK_u);
    driver.pass(Seconds{10});
    EXPECT_EQ(driver.match().ply(), 0U);
}

TEST(Playing, LookingBackLeavesTheGameAsItIs) {
    ShellDriver driver{launch_of("checkers")};
    step(driver, 11, 15);
    ASSERT_TRUE(driver.settle());
    driver.press(SDLK_HOME);
    step(driver, 9, 13);
    EXPECT_EQ(driver.stage().match().ply(), 0U);
    EXPECT_EQ(driver.match().ply(), 2U);
    driver.click_on("Play on from here");
    EXPECT_EQ(driver.match().ply(), 0U);
}

TEST(Playing, ThePersonSitsAtTheBottom) {
    ShellDriver driver{launch_of("checkers", {.seats = {{"computer"}, {}}})};
    ASSERT_TRUE(driver.settle());
    EXPECT_TRUE(driver.stage().scene().is_flipped);
    EXPECT_EQ(driver.match().ply(), 1U);
}

TEST(Playing, ResigningEndsTheGameUntilItIsUndone) {
    ShellDriver driver{launch_of("checkers")};
    driver.click_on("Resign");
    driver.pass(Seconds{1});
    EXPECT_EQ(driver.match().outcome(), (Outcome{Seat::Second, "Black resigned."}));
    EXPECT_THAT(driver.sounds(), ::testing::ElementsAre(Sound::Win));
    ASSERT_TRUE(driver.shows("Rematch"));
    driver.click({200, 100});
    EXPECT_FALSE(driver.shows("Rematch"));
    driver.press(SDLK_u);
    EXPECT_FALSE(driver.match().outcome());
}

TEST(Playing, TheComputerTakesADrawOnlyWhenItIsNotBetter) {
    ShellDriver driver{launch_of("checkers", {.position = "B:WK31,K32:BK1"})};
    driver.click_on("Offer a draw");
    ASSERT_TRUE(driver.pass_until([&] { return !driver.toast().empty(); }));
    EXPECT_EQ(driver.toast(), "White is better, and plays on");
    EXPECT_FALSE(driver.match().outcome());

    driver.restart(launch_of("checkers", {.position = "B:WK32:BK1,K2"}));
    driver.click_on("Offer a draw");
    ASSERT_TRUE(driver.pass_until([&] { return driver.match().outcome().has_value(); }));
    EXPECT_FALSE(driver.match().outcome()->winner);
}

TEST(Playing, TwoPeopleAgreeADraw) {
    const ShellDriver driver{launch_of("checkers", {.seats = people()})};
    driver.press(SDLK_d);
    driver.click_on("Play on");
    EXPECT_FALSE(driver.match().outcome());
    driver.press(SDLK_d);
    driver.press(SDLK_RETURN);
    EXPECT_EQ(driver.match().outcome().value().reason, "The players agreed to a draw.");
}

TEST(Playing, AHintShowsThePieceAndThenTheMove) {
    ShellDriver driver{launch_of("checkers", {.position = "B:W22,23:B7,10,14,15"})};
    driver.press(SDLK_h);
    ASSERT_TRUE(driver.pass_until([&] { return !driver.stage().suggestions().empty(); }));
    EXPECT_TRUE(driver.stage().suggestions().front().is_nudge);
    driver.press(SDLK_h);
    const Suggestion hint = driver.stage().suggestions().front();
    EXPECT_FALSE(hint.is_nudge);
    EXPECT_EQ(driver.match().state().move_text(hint.move), "14-18");
}

TEST(Playing, SaveWritesPdnAfterEveryMove) {
    ShellDriver driver;
    Launch launch = launch_of("checkers", {.seats = people()});
    launch.save_path = driver.home() / "game.PDN";
    driver.restart(launch);
    step(driver, 11, 15);
    driver.press(SDLK_2);
    driver.shell().desk().errands().finish();
    driver.pass(Seconds{0.1});
    EXPECT_EQ(driver.toast(), "");
    EXPECT_THAT(contents_of(*launch.save_path), ::testing::HasSubstr("1. 11-15 *"));
}

TEST(Playing, AStillWindowAsksForNoFrames) {
    ShellDriver driver{launch_of("checkers")};
    step(driver, 11, 15);
    ASSERT_TRUE(driver.settle());
    driver.pass(Seconds{1});
    static_cast<void>(driver.draw());
    driver.pass(Seconds{1});
    EXPECT_FALSE(driver.shell().desk().needs_redraw());
    EXPECT_FALSE(driver.shell().desk().next_redraw());
}

TEST(Playing, NoLabelIsCutShortInAnyGameAtAnySize) {
    ShellDriver driver;
    for (const CatalogEntry& entry : catalog()) {
        for (const Extent size : {Extent{640, 480}, Extent{800, 800}, Extent{1280, 800}}) {
            driver.restart(launch_of(entry.info().name, {.level = max_level}));
            driver.resize(size);
            for (const SDL_Keycode key : {SDLK_n, SDLK_s, SDLK_F10, SDLK_F1}) {
                driver.press(key);
                driver.press(SDLK_RIGHT);
                driver.press(SDLK_ESCAPE);
            }
            EXPECT_EQ(driver.shell().fonts().shortenings(), 0) << entry.info().name << size.width;
        }
    }
}

}  // namespace
}  // namespace parlor::testing
