#include <gmock/gmock.h>

#include "app/platform/desktop_dialog.hpp"
#include "app/platform/files.hpp"
#include "app/session/results.hpp"
#include "render/widgets/text_field.hpp"
#include "tests/app/ui/checkers_driver.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor::testing {
namespace {

std::string moves_made(const Match& match) {
    std::string text;
    for (std::size_t ply = 0; ply < match.ply(); ++ply) {
        text += (ply > 0 ? " " : "") + match.state_at(ply)->move_text(match.move_at(ply));
    }
    return text;
}

TEST(NewGame, StartsFromAChosenOpening) {
    const CheckersDriver driver{launch_of("checkers", {.seats = people()})};
    driver.press(SDLK_n);
    driver.click_on("opening.2");
    driver.press(SDLK_RETURN);
    ASSERT_EQ(driver.match().ply(), 3U);
    EXPECT_EQ(driver.match().state_at(2)->move_text(driver.match().move_at(2)), "5-9");
}

TEST(NewGame, AnOpeningIsPickedMoveByMoveAndOfferedAgain) {
    const ShellDriver driver{launch_of("checkers", {.seats = people()})};
    driver.press(SDLK_n);
    for (const char* const control : {"opening.2", "opening_move_1.more", "opening_move_2.more",
                                      "opening_move_3.more", "start"}) {
        driver.click_on(control);
    }
    EXPECT_EQ(moves_made(driver.match()), "9-14 22-18 10-15");

    for (const char* const control : {"new_game", "opening.2", "start"}) {
        driver.click_on(control);
    }
    EXPECT_EQ(moves_made(driver.match()), "9-14 22-18 10-15");

    for (const char* const control : {"new_game", "opening.1", "start"}) {
        driver.click_on(control);
    }
    EXPECT_THAT(driver.match().game().openings(),
                ::testing::Contains(::testing::Field(&Opening::moves, moves_made(driver.match()))));
    driver.type("nn");
    EXPECT_EQ(driver.match().ply(), 0U);
}

TEST(NewGame, ARematchKeepsTheOpeningEvenAfterARestart) {
    ShellDriver driver{launch_of("checkers", {.seats = people()})};
    for (const char* const control : {"new_game", "opening.1", "start"}) {
        driver.click_on(control);
    }
    const std::string opening = moves_made(driver.match());
    driver.restart();
    Record played = driver.shell().screens().game().session().record();
    played.match.play(played.match.state().legal_moves().front());
    EXPECT_EQ(moves_made(rematch_of(played).match), opening);
}

TEST(Dialogs, CutNoLabelShortInTheNarrowestWindow) {
    ShellDriver driver;
    for (const CatalogEntry& entry : catalog()) {
        driver.restart(launch_of(entry.info().name, {.level = max_level}));
        driver.resize({360, 360});
        for (const Key key : {Key{SDLK_n}, Key{SDLK_s}, Key{SDLK_t, true}}) {
            driver.press(key.code, key.control ? KMOD_LCTRL : KMOD_NONE);
            driver.press(SDLK_ESCAPE);
            EXPECT_EQ(driver.shell().fonts().shortenings(), 0)
                << entry.info().name << ' ' << key.name();
        }
    }
}

TEST(Library, ANarrowListStillShowsWhoPlayed) {
    CheckersDriver driver{launch_of("checkers")};
    driver.step(11, 15);
    driver.resize({360, 640});
    driver.press(SDLK_l);
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("library.0"); }));
    EXPECT_EQ(driver.shell().fonts().shortenings(), 0);
}

TEST(Library, KeepsAbandonedGamesAndSuggestsALevel) {
    CheckersDriver driver{launch_of("checkers")};
    driver.step(11, 15);
    ASSERT_TRUE(driver.settle());
    const std::string abandoned = driver.match().state().text();
    for (int game = 0; game < 3; ++game) {
        driver.press(SDLK_n);
        driver.press(SDLK_RETURN);
        driver.step(9, 13);
        driver.click_on("resign");
    }
    ASSERT_TRUE(driver.pass_until([&] { return !driver.toast().empty(); }));
    EXPECT_EQ(driver.toast(), "Level 2 has won 3 in a row. Level 1 may be more fun.");

    driver.press(SDLK_l);
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("library.3"); }));
    driver.click_on("library.3");
    EXPECT_EQ(driver.match().state().text(), abandoned);
}

TEST(Results, OnlyAStreakAtOneLevelEarnsAdvice) {
    using enum LevelResult::Result;
    EXPECT_EQ(level_advice({{4, Won}, {4, Won}, {4, Won}, {4, Lost}}),
              "That is 3 wins in a row at level 4. Try level 5!");
    EXPECT_EQ(level_advice({{4, Won}, {4, Won}, {3, Won}}), "");
    EXPECT_EQ(level_advice({{1, Lost}, {1, Lost}, {1, Lost}}), "");
    EXPECT_EQ(level_advice({}), "");
    EXPECT_EQ(tally_by_level({{4, Won}, {2, Lost}, {4, Drawn}}).at(4), (Tally{1, 1, 0}));
}

TEST(DesktopDialog, GetsNamesAsTextAndTellsCancellingFromFailing) {
    const TemporaryFolder programs;
    const std::string usual_path = std::getenv("PATH");
    setenv("PATH", programs.path().c_str(), 1);
    const auto answer_of = [&](const std::string& script) {
        write_atomically(programs / "zenity", "#!/bin/sh\n" + script + "\n");
        std::filesystem::permissions(programs / "zenity", std::filesystem::perms::owner_all);
        return ask_desktop_for_file({FileRequest::Purpose::Save, "/games", "$(a); 'b'.pdn"}, {});
    };
    EXPECT_FALSE(ask_desktop_for_file({FileRequest::Purpose::Open, "/"}, {}).was_asked);
    EXPECT_EQ(answer_of("echo \"$3\"").path, "--filename=/games/$(a); 'b'.pdn");
    EXPECT_EQ(answer_of("echo \"$2\"").path, "--title=Save the game: $(a); 'b'.pdn");
    EXPECT_TRUE(answer_of("exit 1").was_asked);
    EXPECT_FALSE(answer_of("exit 255").was_asked);
    setenv("PATH", usual_path.c_str(), 1);
}

TEST(TextField, EditsWholeCharacters) {
    TextField field{"añb"};
    field.edit(TextField::Edit::Left);
    field.edit(TextField::Edit::Backspace);
    field.insert("Ш\r\n");
    EXPECT_EQ(field.text(), "aШ b");
    field.edit(TextField::Edit::SelectAll);
    field.insert("x");
    EXPECT_EQ(field.text(), "x");
}

}  // namespace
}  // namespace parlor::testing
