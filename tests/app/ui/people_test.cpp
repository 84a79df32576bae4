// Names, results, odds and the end of a game.

#include <gmock/gmock.h>

#include "app/export/file_formats.hpp"
#include "app/session/results.hpp"
#include "tests/app/ui/tour.hpp"

namespace parlor::testing::people_test {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::vector<std::string> names_in(const ShellDriver& driver) {
    std::vector<std::string> names;
    std::ranges::transform(driver.session().record().seats, std::back_inserter(names), name_of);
    return names;
}

void resign(const ShellDriver& driver) {
    driver.click_each({"resign", "confirm"});
}

bool comes_to_draw(ShellDriver& driver, const std::string& text) {
    return driver.pass_until([&] { return driver.draws_text(text); });
}

TEST(People, AreNamedInNewGameAndRemembered) {
    CheckersDriver driver;
    driver.click_each({"new_game", "with_friends", "name_black"});
    driver.type("  Ann   {0} ");
    driver.click_on("name_white");
    driver.input_text("Bo\"b%s");
    driver.click_on("start");
    driver.step(11, 15);
    EXPECT_THAT(driver.texts(), Contains("Ann {0} moves 11 to 15"));
    EXPECT_THAT(bytes_for(driver.session().record(), "a.pdn"), HasSubstr(R"([White "Bo\"b%s"])"));

    driver.restart(launch_of("sequencium"));
    driver.click_each({"new_game", "against_computer", "names_red", "known_name.1", "start"});
    EXPECT_THAT(names_in(driver), ElementsAre("Bo\"b%s", ""));
    driver.press(SDLK_4, KMOD_LALT);
    EXPECT_EQ(names_in(driver).front(), "Bo\"b%s");
}

TEST(People, ANameThatIsTooLongIsRefusedAndTheDialogStays) {
    CheckersDriver driver;
    driver.click_each({"new_game", "against_computer", "name_black"});
    driver.type(std::string(121, 'a'));
    driver.click_on("start");
    EXPECT_THAT(driver.toast(), HasSubstr("too long"));
    EXPECT_TRUE(driver.has_dialog());
}

TEST(People, ARematchSwapsSidesAndCountsTheScore) {
    CheckersDriver driver{launch_of("checkers", {.seats = {PersonSeat{"Ann"}, PersonSeat{"Bob"}}})};
    resign(driver);
    ASSERT_TRUE(comes_to_draw(driver, "Ann resigned.\nSo far: Ann 0 – 1 Bob"));
    EXPECT_TRUE(driver.draws_text("Game Over! Bob wins!"));
    driver.click_on("rematch");
    EXPECT_THAT(names_in(driver), ElementsAre("Bob", "Ann"));
    driver.step(11, 15);
    resign(driver);
    EXPECT_TRUE(comes_to_draw(driver, "Ann resigned.\nSo far: Bob 2 – 0 Ann"));
}

TEST(People, OddsStayWithThePersonInARematch) {
    ShellDriver driver;
    driver.click_each({"new_game", "against_computer", "odds.more", "odds.more", "start"});
    EXPECT_EQ(driver.match().state().text(),
              "B:W21,22,23,24,25,26,27,28,31,32:B1,2,3,4,5,6,7,8,9,10,11,12");
    driver.restart();
    EXPECT_EQ(rematch_of(driver.session().record()).match.state().text(),
              "B:W21,22,23,24,25,26,27,28,29,30,31,32:B3,4,5,6,7,8,9,10,11,12");
}

TEST(People, EveryGameButTheQueenHasOddsThatCanBeReadBack) {
    for (const CatalogEntry& entry : catalog()) {
        const StatePtr start = launch_of(entry.info().name).record->match.state_at(0);
        const std::vector<Odds> odds = entry.game().odds(*start, Seat::Second);
        EXPECT_EQ(odds.empty(), entry.info().name == "queen");
        for (const Odds& step : odds) {
            EXPECT_NE(step.start->text(), start->text());
            EXPECT_EQ(launch_of(entry.info().name, {.position = step.start->text()})
                          .record->match.state()
                          .text(),
                      step.start->text());
        }
    }
}

/// How many different pictures a second of the result's card makes.
std::size_t pictures_after_a_win(const std::string& speed, const std::string& position) {
    Launch launch = launch_of("checkers", {.position = position});
    launch.speed = speed;
    CheckersDriver driver{launch};
    driver.resize({640, 480});
    driver.step(14, position.ends_with("W18:B14") ? 23 : 18);
    EXPECT_TRUE(driver.pass_until([&] { return driver.shows("hide_result"); }));
    std::vector<Image> pictures;
    for (int frame = 0; frame < 3; ++frame) {
        driver.pass(Seconds{0.3});
        if (Image picture = driver.draw(); pictures.empty() || picture != pictures.back()) {
            pictures.push_back(std::move(picture));
        }
    }
    return pictures.size();
}

TEST(GameOver, OnlyAWinIsCelebratedAndOnlyWithAnimation) {
    EXPECT_EQ(pictures_after_a_win("normal", "B:W18:B14"), 3U);
    EXPECT_EQ(pictures_after_a_win("instant", "B:W18:B14"), 1U);
    EXPECT_EQ(pictures_after_a_win("normal", "B:W23:B14"), 1U);
}

TEST(GameOver, TheCardLeavesTheBoardByItselfAndTakesAStaleErrorWithIt) {
    CheckersDriver driver{launch_of(
        "checkers", {.position = "B:W18:B14", .seats = {PersonSeat{"Ann"}, ComputerSeat{}}})};
    driver.step(14, 17);
    EXPECT_THAT(driver.toast(), HasSubstr("must"));
    driver.press(SDLK_ESCAPE);
    driver.step(14, 23);
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("close"); }));
    EXPECT_EQ(driver.toast(), "");
    EXPECT_TRUE(driver.draws_text("Game Over! You win!"));
    driver.pass(Seconds{4});
    EXPECT_FALSE(driver.shows("close"));
    EXPECT_TRUE(driver.shows("rematch") && driver.shows("review") && driver.draws_text("You win!"));
}

TEST(GameOver, ARecolouredSideWinsUnderItsNewName) {
    CheckersDriver driver{launch_of("sequencium", {.seats = people()})};
    driver.press(SDLK_s);
    driver.click_on("color_blue.7");
    driver.press(SDLK_ESCAPE);
    resign(driver);
    EXPECT_TRUE(comes_to_draw(driver, "Game Over! Purple wins!"));
}

PlayedResult result_of(std::vector<std::optional<std::string>> people, std::optional<Seat> winner,
                       std::optional<int> level = {}) {
    return {GameKind{catalog().front()}, std::move(people), winner, level};
}

TEST(Results, AreKeptApartForEachName) {
    const std::vector results{
        result_of({"Ann", std::nullopt}, Seat::First, 4),
        result_of({"Bob", std::nullopt}, Seat::Second, 4), result_of({"bob", "ANN"}, std::nullopt),
        result_of({"Ann", "Bob", "Cy"}, Seat::Third), result_of({"Ann", ""}, Seat::First)};
    EXPECT_THAT(people_in(results), ElementsAre("Ann", "Bob", "Cy"));
    std::vector<std::string> rows;
    for (const auto& [kind, level, rival, tally] : results_of("Ann", results)) {
        rows.push_back(fmt::format("{}{} {}-{}-{}", rival, level.value_or(0), tally.won,
                                   tally.drawn, tally.lost));
    }
    EXPECT_THAT(rows, ElementsAre("Cy0 0-0-1", "bob0 0-1-0", "4 1-0-0"));
}

TEST(Results, OnlyOnePersonsStreakAtOneLevelEarnsAdvice) {
    const auto game = [](const char* name, int level, Seat winner) {
        return result_of({name, std::nullopt}, winner, level);
    };
    const PlayedResult win = game("Ann", 4, Seat::First);
    EXPECT_EQ(
        level_advice({win, game("Bob", 4, Seat::Second), win, win, game("Ann", 4, Seat::Second)}),
        "That is 3 wins in a row at level 4. Try level 5!");
    EXPECT_EQ(level_advice({win, win, game("Bob", 4, Seat::First)}), "");
    EXPECT_EQ(level_advice({win, win, game("Ann", 3, Seat::First)}), "");
    EXPECT_EQ(level_advice(std::vector(3, game("Ann", 1, Seat::Second))), "");
    EXPECT_EQ(level_advice({}), "");
}

TEST(Home, APictureLeadsToAGameToContinue) {
    CheckersDriver driver{launch_of("checkers", {.seats = people()})};
    driver.step(11, 15);
    driver.click_each({"picture_ludo", "play"});
    EXPECT_EQ(driver.session().record().entry->info().name, "ludo");
    driver.click_on("picture_queen");
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("continue_0"); }));
    EXPECT_THAT(driver.texts(), Not(Contains("Human")));
    driver.click_on("continue_0");
    EXPECT_EQ(driver.match().ply(), 1U);
    driver.click_each({"picture_sequencium", "home_checkers", "puzzles"});
    EXPECT_TRUE(driver.draws_text("Puzzles"));
}

TEST(Pdn, AnUnfinishedGameIsPlayedOnByTheSamePeople) {
    StudyDriver driver;
    driver.paste(
        R"([Event "Club"][Black "Ann"][White "Computer, level 7"] 1. 11-15 {Best} 23-19 *)");
    driver.click_on("resume");
    EXPECT_THAT(driver.session().record().seats,
                ElementsAre(PersonSeat{"Ann"}, ComputerSeat{.level = 7}));
    driver.step(8, 11);
    EXPECT_THAT(driver.copied(),
                ::testing::AllOf(HasSubstr("Club"), HasSubstr("{Best} 1... 23-19 2. 8-11")));
    driver.paste(R"([Black "Ann"][White "Bob"] 1. 11-15 1-0)");
    EXPECT_FALSE(driver.shows("resume"));
}

}  // namespace parlor::testing::people_test
