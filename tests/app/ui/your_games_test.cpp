#include <gmock/gmock.h>

#include "tests/app/ui/tour.hpp"

namespace parlor::testing::your_games_test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class YourGamesList : public ::testing::Test {
public:
    void SetUp() override {
        for (const char* const game : {"queen", "sequencium", "checkers"}) {
            const std::string rival = game == std::string{"queen"} ? "Émile" : "Bob";
            driver.shell().screens().start_game(
                random_game(game, {.seats = {PersonSeat{"Ann"}, PersonSeat{rival}}}, 1));
            driver.shell().services().io.finish();
            // The files are ordered by their times, which may be coarse.
            std::filesystem::last_write_time(driver.shell().screens().game().file(),
                                             played_at += std::chrono::minutes{1});
        }
    }

    void open_list() {
        driver.press(SDLK_l);
        ASSERT_TRUE(driver.pass_until([&] { return driver.shows("library.0"); }));
    }

    std::filesystem::file_time_type played_at =
        std::filesystem::file_time_type::clock::now() - std::chrono::hours{1};
    StudyDriver driver;
};

TEST_F(YourGamesList, HasEveryGameAndSearchesThem) {
    open_list();
    EXPECT_THAT(driver.texts(),
                ::testing::IsSupersetOf({"Ann – Bob", "Ann – Émile", "Bob to move", "Sequencium"}));
    driver.click_on("search");
    driver.type("emile corner");
    EXPECT_FALSE(driver.shows("library.1"));
    driver.click_on("library.0");
    EXPECT_EQ(driver.session().record().entry->info().name, "queen");
}

TEST_F(YourGamesList, RenamesAGameInPlaceWhetherOrNotItIsOpen) {
    for (const bool is_open : {false, true}) {
        driver.restart();
        if (is_open) {
            driver.press(SDLK_2, KMOD_LALT);
            driver.shell().services().io.finish();
        }
        open_list();
        driver.click_each({is_open ? "rename_game.0" : "rename_game.1", "game_title"});
        driver.type(is_open ? "!" : "Final");
        driver.click_on("player_name.1");
        driver.type("o");
        driver.click_on("done");
        EXPECT_THAT(driver.listed(), ElementsAre(is_open ? "Final!" : "Ann – Bob",
                                                 is_open ? "Ann – Bob" : "Final", "Ann – Émile"));
    }
    EXPECT_EQ(name_of(driver.session().record().seats.back()), "Boboo");
}

TEST_F(YourGamesList, DeletesOnlyWhatIsNotBroughtBack) {
    driver.restart();
    open_list();
    driver.click_each({"delete_game.0", "delete_game.0", "delete_game.0", "undo_delete", "close"});
    EXPECT_THAT(driver.listed(), ElementsAre("Ann – Émile"));
    EXPECT_EQ(driver.match().ply(), 0U);
    driver.restart();
    EXPECT_THAT(driver.listed(), ElementsAre("Ann – Émile"));
}

TEST_F(YourGamesList, DeletesOneGameHoweverLongTheKeyIsHeld) {
    open_list();
    driver.press(SDLK_DOWN);
    driver.press(SDLK_DELETE);
    SDL_Event held{};
    held.type = SDL_KEYDOWN;
    held.key.repeat = 1;
    held.key.keysym.sym = SDLK_DELETE;
    driver.send(held);
    driver.click_on("close");
    EXPECT_EQ(driver.listed().size(), 2U);
}

TEST_F(YourGamesList, RenamesOrDeletesAGameThatIsOpenForStudy) {
    driver.click_each({"resign", "confirm"});
    driver.press(SDLK_a);
    open_list();
    driver.click_each({"rename_game.0", "player_name.1"});
    driver.type("by");
    driver.click_each({"done", "close"});
    EXPECT_TRUE(driver.shell().screens().is_at_game());

    driver.shell().screens().start_game(random_game("checkers", {.seats = people()}, 0));
    EXPECT_EQ(driver.listed().front(), "Ann – Bobby");
    open_list();
    driver.click_on("library.0");
    ASSERT_FALSE(driver.shell().screens().is_at_game());
    open_list();
    driver.click_each({"delete_game.0", "close"});
    EXPECT_THAT(driver.listed(), ElementsAre("Ann – Bob", "Ann – Émile"));
}

TEST_F(YourGamesList, KeepsWhatIsWrittenInStudyInTheGamesOwnRow) {
    driver.press(SDLK_a);
    driver.press(SDLK_ESCAPE);
    EXPECT_EQ(driver.listed().size(), 3U);

    driver.press(SDLK_a);
    driver.step(22, 18);
    driver.click_each({"tags", "tag_value.1"});
    driver.type("by");
    driver.click_on("done");
    driver.restart();
    EXPECT_THAT(driver.listed(), ElementsAre("Ann – Bobby", "Ann – Bob", "Ann – Émile"));
    EXPECT_EQ(driver.match().ply(), 1U);
    // A move that was only tried is no part of the game, but it is there to study.
    EXPECT_THAT(driver.copied(), ::testing::Not(HasSubstr("22-18")));
    driver.step(24, 20);
    EXPECT_THAT(driver.copied(), HasSubstr("24-20 (1... 22-18)"));
}

TEST_F(YourGamesList, GetsNoSecondRowForAFileOfAGameThatItHas) {
    write_atomically(driver.home() / "copy.json", to_json(driver.session().record()));
    driver.press(SDLK_2, KMOD_LALT);
    driver.drop(driver.home() / "copy.json");
    ASSERT_TRUE(
        driver.pass_until([&] { return driver.session().record().entry == &catalog().front(); }));
    EXPECT_EQ(driver.listed().size(), 3U);
}

}  // namespace parlor::testing::your_games_test
