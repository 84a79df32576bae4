#include <gmock/gmock.h>

#include "app/platform/files.hpp"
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

void choose_opening(const ShellDriver& driver, const char* mode) {
    driver.click_each({"new_game", "with_friends", "more", mode});
}

TEST(NewGame, AnOpeningIsPickedByItsNumber) {
    const CheckersDriver driver{launch_of("checkers", {.seats = people()})};
    choose_opening(driver, "opening.2");
    driver.click_on("opening_number.more");
    driver.press(SDLK_RETURN);
    EXPECT_EQ(moves_made(driver.match()), driver.match().game().openings()[1].moves);
}

TEST(NewGame, AnOpeningIsPlayedOnABoardAndOfferedAgain) {
    const ShellDriver driver{launch_of("checkers", {.seats = people()})};
    choose_opening(driver, "opening.2");
    ASSERT_TRUE(driver.shows("opening_board"));
    const Scene scene{.match = driver.match(),
                      .theme = themes().front(),
                      .area = driver.shell().ui().find("opening_board")->rect,
                      .is_borderless = true};
    const auto click = [&](std::initializer_list<int> squares) {
        for (const int number : squares) {
            driver.click(Grid{{checkers::board_extent}, scene}.centre(
                checkers::cell_of(checkers::square_numbered(number))));
        }
    };
    click({9, 14, 21, 17});
    EXPECT_TRUE(driver.draws_text("No tournament opening has that move."));
    click({22, 18, 10, 15});
    driver.click_on("start");
    EXPECT_EQ(moves_made(driver.match()), "9-14 22-18 10-15");

    choose_opening(driver, "opening.2");
    driver.click_on("start");
    EXPECT_EQ(moves_made(driver.match()), "9-14 22-18 10-15");

    choose_opening(driver, "opening.1");
    driver.click_on("start");
    EXPECT_THAT(driver.match().game().openings(),
                ::testing::Contains(::testing::Field(&Opening::moves, moves_made(driver.match()))));
    driver.type("nn");
    EXPECT_EQ(driver.match().ply(), 0U);
}

TEST(NewGame, ARematchKeepsTheOpeningEvenAfterARestart) {
    ShellDriver driver{launch_of("checkers", {.seats = people()})};
    choose_opening(driver, "opening.1");
    driver.click_on("start");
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
            EXPECT_THAT(driver.take_shortened(), ::testing::IsEmpty())
                << entry.info().name << ' ' << key.name();
        }
    }
}

TEST(Library, KeepsAbandonedGamesAndSuggestsALevel) {
    CheckersDriver driver{launch_of("checkers")};
    driver.step(11, 15);
    ASSERT_TRUE(driver.settle());
    const std::string abandoned = driver.match().state().text();
    for (int game = 0; game < 3; ++game) {
        driver.type("nn");
        driver.step(9, 13);
        driver.click_each({"resign", "confirm"});
    }
    EXPECT_TRUE(driver.pass_until([&] {
        return driver.draws_text(
            "You resigned.\nLevel 2 has won 3 in a row. Level 1 may be more fun.");
    }));

    driver.press(SDLK_l);
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("library.3"); }));
    driver.click_on("library.3");
    EXPECT_EQ(driver.match().state().text(), abandoned);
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
