#include <gmock/gmock.h>

#include "app/session/people.hpp"
#include "app/storage/json.hpp"
#include "app/storage/record_file.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing::maximum_level_test {

int level_of_second_seat(const Record& record) {
    return PlayerChoice::of(record.seats.at(1)).level;
}

TEST(MaximumLevel, ComesAfterLevelTenOnlyInAGameThatHasIt) {
    for (const auto& [game, top] : {std::pair{"checkers", maximum_level}, {"queen", max_level}}) {
        ShellDriver driver{launch_of(game)};
        driver.click_each({"new_game", "against_computer"});
        for (int step = 0; step < maximum_level; ++step) {
            driver.adjust("level", 1);
        }
        driver.click_on("start");
        EXPECT_EQ(level_of_second_seat(driver.session().record()), top);
        EXPECT_EQ(driver.draws_text("Maximum"), top == maximum_level);
        driver.press(SDLK_s);
        EXPECT_EQ(driver.shows("memory"), top == maximum_level);
    }
}

TEST(MaximumLevel, ItsMemoryIsASettingThatIsKept) {
    ShellDriver driver{launch_of("checkers")};
    driver.press(SDLK_s);
    driver.adjust("memory", -1);
    driver.restart();
    EXPECT_EQ(driver.shell().services().preferences.settings().resources,
              (Resources{.megabytes = 128}));

    const Settings settings{.resources = {3, 512}};
    EXPECT_EQ(settings_from_json(to_json(settings)), settings);
    EXPECT_EQ((Resources{64, 0}.on_this_machine()), (Resources{Resources::most_cores(), 1}));
}

TEST(MaximumLevel, IsSavedSoThatOlderVersionsSeeLevelTen) {
    const CatalogEntry& entry = catalog().front();
    const Record record = new_record(entry, {.level = maximum_level});
    EXPECT_EQ(Json::parse(to_json(record))["seats"][1]["level"], max_level);
    EXPECT_EQ(record_from_json(to_json(record), catalog()).seats, record.seats);

    Transcript written = Transcript::of(record.match);
    written.set_tag("White", occupant_tag(record.seats[1], entry));
    EXPECT_EQ(written.tag("White"), "Computer, Maximum");
    EXPECT_EQ(seats_named_in(written, entry).at(1), record.seats[1]);
}

TEST(MaximumLevel, IsLevelTenForAPlayerThatLacksIt) {
    const ComputerSeat classic{"classic", maximum_level};
    EXPECT_EQ(
        level_of_second_seat(new_record(catalog().front(), {.seats = {PersonSeat{}, classic}})),
        max_level);
    EXPECT_EQ(
        level_of_second_seat(new_record(find_game(catalog(), "ludo"), {.level = maximum_level})),
        max_level);
}

}  // namespace parlor::testing::maximum_level_test
