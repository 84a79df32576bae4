#include <gmock/gmock.h>

#include "app/ui/panels/move_list.hpp"
#include "tests/app/ui/checkers_driver.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

TEST(Playing, TheFirstStartIsReadyToPlayAndLaterOnesResume) {
    ShellDriver driver;
    EXPECT_EQ(driver.session().record().occupant_title(Seat::Second), "Computer, level 2");
    click_squares(driver, 11, 15);
    ASSERT_TRUE(driver.settle());
    const std::string position = driver.match().state().text();
    const std::uint64_t seed = driver.session().record().seed;
    driver.press(SDLK_m);

    driver.restart();
    EXPECT_EQ(driver.match().state().text(), position);
    EXPECT_EQ(driver.session().record().seed, seed);
    EXPECT_TRUE(driver.shell().services().preferences.settings().is_muted);
}

TEST(Playing, UndoGoesBackToThePersonsDecisionEvenWhileTheComputerThinks) {
    ShellDriver driver{launch_of("checkers")};
    click_squares(driver, 11, 15);
    ASSERT_TRUE(driver.settle());
    driver.click_on("undo");
    EXPECT_EQ(driver.match().ply(), 0U);
    driver.press(SDLK_y, KMOD_LCTRL);
    EXPECT_EQ(driver.match().ply(), 2U);

    driver.restart(launch_of("checkers", {.level = max_level}));
    click_squares(driver, 11, 15);
    driver.press(SDLK_u);
    driver.pass(Seconds{10});
    EXPECT_EQ(driver.match().ply(), 0U);
}

TEST(Playing, LookingBackLeavesTheGameAsItIs) {
    ShellDriver driver{launch_of("checkers")};
    click_squares(driver, 11, 15);
    ASSERT_TRUE(driver.settle());
    driver.press(SDLK_HOME);
    click_squares(driver, 9, 13);
    EXPECT_EQ(driver.board().match().ply(), 0U);
    EXPECT_EQ(driver.match().ply(), 2U);
    driver.click_on("play_on");
    EXPECT_EQ(driver.match().ply(), 0U);
}

TEST(Playing, ThePersonSitsAtTheBottom) {
    ShellDriver driver{launch_of("checkers", {.seats = {ComputerSeat{}, PersonSeat{}}})};
    ASSERT_TRUE(driver.settle());
    EXPECT_TRUE(driver.board().scene().is_flipped);
    EXPECT_EQ(driver.match().ply(), 1U);
}

TEST(Playing, ResigningEndsTheGameUntilItIsUndone) {
    ShellDriver driver{launch_of("checkers")};
    driver.click_each({"resign", "decline"});
    EXPECT_FALSE(driver.match().outcome());
    driver.click_each({"resign", "confirm"});
    driver.pass(Seconds{1});
    EXPECT_EQ(driver.match().outcome(), (Outcome{Seat::Second, "Black resigned."}));
    EXPECT_THAT(driver.sounds(), ::testing::ElementsAre(Sound::Loss));
    ASSERT_TRUE(driver.shows("hide_result"));
    driver.click({200, 100});
    EXPECT_FALSE(driver.shows("hide_result"));
    driver.press(SDLK_u);
    EXPECT_FALSE(driver.match().outcome());
}

TEST(Playing, TheComputerTakesADrawOnlyWhenItIsNotBetter) {
    ShellDriver driver{launch_of("checkers", {.position = "B:WK31,K32:BK1"})};
    driver.click_each({"offer_draw", "confirm"});
    ASSERT_TRUE(driver.pass_until([&] { return !driver.toast().empty(); }));
    EXPECT_EQ(driver.toast(), "Computer is better, and plays on");
    EXPECT_FALSE(driver.match().outcome());

    driver.restart(launch_of("checkers", {.position = "B:WK32:BK1,K2"}));
    driver.click_each({"offer_draw", "confirm"});
    ASSERT_TRUE(driver.pass_until([&] { return driver.match().outcome().has_value(); }));
    EXPECT_FALSE(driver.match().outcome()->winner);
}

TEST(Playing, TheAnswerToAnOfferWaitsForADialogToClose) {
    ShellDriver driver{launch_of("checkers", {.position = "B:WK32:BK1,K2"})};
    driver.click_on("offer_draw");
    ASSERT_TRUE(driver.shows("confirm"));
    driver.shell().services().io.finish();
    const int wakes = driver.wakes();
    // No frame comes between these two, so the question is open before the computer can answer.
    std::function{driver.shell().ui().find("confirm")->activate}();
    driver.shell().actions().run_shortcut({SDLK_r, true}, false);
    ASSERT_TRUE(driver.pass_until([&] { return driver.wakes() > wakes; }));
    driver.click_on("confirm");
    EXPECT_EQ(driver.toast(), "");
    EXPECT_EQ(driver.match().outcome().value().winner, Seat::Second);
}

TEST(Playing, AMoveThatWasKeptIsNotPlayedBehindADialog) {
    CheckersDriver driver{launch_of("checkers", {.position = "B:W23:B14", .seats = people()})};
    click_squares(driver, 14, 18);
    click_squares(driver, 23, 14);
    driver.press(SDLK_r, KMOD_LCTRL);
    driver.pass(Seconds{1});
    driver.click_on("confirm");
    EXPECT_EQ(driver.toast(), "");
    EXPECT_EQ(driver.match().outcome().value().winner, Seat::First);
}

TEST(Playing, TwoPeopleAgreeADraw) {
    const ShellDriver driver{launch_of("checkers", {.seats = people()})};
    driver.press(SDLK_d);
    driver.click_on("decline");
    EXPECT_FALSE(driver.match().outcome());
    driver.press(SDLK_d);
    driver.press(SDLK_RETURN);
    EXPECT_EQ(driver.match().outcome().value().reason, "The players agreed to a draw.");
}

TEST(Playing, AHintShowsThePieceAndThenTheMove) {
    ShellDriver driver{launch_of("checkers", {.position = "B:W22,23:B7,10,14,15"})};
    driver.press(SDLK_h);
    ASSERT_TRUE(driver.pass_until([&] { return !driver.board().suggestions().empty(); }));
    EXPECT_TRUE(driver.board().suggestions().front().is_nudge);
    ASSERT_TRUE(driver.pass_until([&] { return !driver.toast().empty(); }));
    const std::string reason = "It wins by force within 2 moves.";
    EXPECT_EQ(driver.toast(), "Look here. " + reason + " Ask again to see the move.");
    driver.press(SDLK_h);
    const Suggestion hint = driver.board().suggestions().front();
    EXPECT_FALSE(hint.is_nudge);
    EXPECT_EQ(driver.match().state().move_text(hint.move), "14-18");
    EXPECT_EQ(driver.toast(), "Move 14 to 18. " + reason);
    driver.type("1418");
    EXPECT_EQ(driver.toast(), "");
}

TEST(Playing, SaveWritesPdnAfterEveryMove) {
    ShellDriver driver;
    Launch launch = launch_of("checkers", {.seats = people()});
    launch.save_file = std::make_shared<SaveFile>(driver.home() / "game.PDN");
    driver.restart(launch);
    click_squares(driver, 11, 15);
    driver.press(SDLK_2, KMOD_LALT);
    driver.shell().services().io.finish();
    driver.pass(Seconds{0.1});
    EXPECT_EQ(driver.toast(), "");
    EXPECT_THAT(contents_of(launch.save_file->path()), ::testing::HasSubstr("1. 11-15 *"));
}

TEST(Playing, AStillWindowAsksForNoFrames) {
    ShellDriver driver{launch_of("checkers")};
    click_squares(driver, 11, 15);
    ASSERT_TRUE(driver.settle());
    driver.pass(Seconds{1});
    static_cast<void>(driver.draw());
    driver.pass(Seconds{1});
    EXPECT_FALSE(driver.shell().services().clock.needs_redraw());
    EXPECT_FALSE(driver.shell().services().clock.next_redraw());
}

TEST(Coach, OffersToTakeABlunderBackBeforeItIsAnswered) {
    CheckersDriver driver{launch_of("checkers", a_man_to_lose)};
    driver.press(SDLK_s);
    driver.click_on("coach");
    driver.press(SDLK_ESCAPE);
    driver.step(14, 18);
    ASSERT_TRUE(driver.pass_until([&] { return driver.has_dialog(); }));
    driver.pass(Seconds{5});
    EXPECT_EQ(driver.match().ply(), 1U);
    driver.click_on("take_back");
    driver.step(14, 17);
    ASSERT_TRUE(driver.settle());
    EXPECT_EQ(driver.match().ply(), 2U);
}

TEST(Clocks, RunForTheMoverSurviveARestartAndEndTheGame) {
    CheckersDriver driver{launch_of("checkers", {.seats = people()})};
    driver.click_each({"new_game", "with_friends", "more", "clock.more", "start"});
    driver.pass(Seconds{500});
    driver.step(11, 15);
    driver.pass(Seconds{60.5});
    driver.restart();
    const Clocks clocks = driver.session().record().clocks.value();
    EXPECT_EQ(clocks.face(Seat::First) + " " + clocks.face(Seat::Second), "3:02 2:00");
    driver.pass(Seconds{121});
    EXPECT_EQ(driver.match().outcome(), (Outcome{Seat::First, "White ran out of time."}));

    driver.press(SDLK_HOME);
    driver.click_on("play_on");
    driver.step(9, 13);
    driver.pass(Seconds{1});
    EXPECT_FALSE(driver.match().outcome());
}

TEST(Switching, KeepsTheGameThatWasLeftEvenAcrossARestart) {
    CheckersDriver driver{launch_of("checkers", {.seats = people()})};
    driver.step(11, 15);
    driver.shell().services().io.finish();
    driver.click_each({"picture_ludo", "play"});
    driver.restart();
    EXPECT_EQ(driver.session().record().entry, &catalog().back());
    driver.press(SDLK_1, KMOD_LALT);
    EXPECT_EQ(driver.match().ply(), 1U);
}

TEST(MoveList, ALongTurnHasOneNumberAsItHasInAStudy) {
    Match match = launch_of("ludo").record->match;
    // Each seat's three tries, with no six.
    while (match.ply() < 6) {
        match.play(match.state().legal_moves().front());
    }
    std::vector<std::optional<int>> numbers;
    for (const ListedMove& turn : listed_moves(match, match.ply())) {
        numbers.push_back(turn.number);
    }
    EXPECT_THAT(numbers, ::testing::ElementsAre(1, std::nullopt, std::nullopt, 2, std::nullopt,
                                                std::nullopt));
}

}  // namespace
}  // namespace parlor::testing
