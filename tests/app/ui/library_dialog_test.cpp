#include <atomic>

#include <gtest/gtest.h>

#include "app/storage/record_file.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing::library_dialog_test {

TEST(YourGames, ShowTheFirstRowsBeforeTheRestAreRead) {
    constexpr int games = 40;
    ShellDriver driver{launch_of("checkers")};
    Record record = launch_of("checkers").record.value();
    record.match.play("11-15");
    for (int game = 0; game < games; ++game) {
        std::ofstream{driver.shell().screens().library().folder() /
                      fmt::format("checkers-{}.json", game)}
            << to_json(record);
    }

    // The reader is held at the first news that it sends.
    std::atomic<bool> holds_workers = false;
    Platform host = driver.platform();
    host.wake = [&] { wait_until([&] { return !holds_workers; }); };
    Shell shell{catalog(), launch_of("checkers"), host};
    shell.resize({1280, 800}, 1);
    shell.services().io.finish();
    holds_workers = true;
    const auto press = [&](SDL_Keycode code) {
        SDL_Event event{};
        event.type = SDL_KEYDOWN;
        event.key.keysym.sym = code;
        shell.handle(event, Seconds{0});
    };
    const auto ends_with_row = [&](int row) {
        press(SDLK_END);
        return shell.ui().find(fmt::format("library.{}", row)) != nullptr;
    };
    press(SDLK_l);
    EXPECT_TRUE(wait_until([&] { return ends_with_row(15); }));
    EXPECT_FALSE(ends_with_row(games - 1));
    holds_workers = false;
    EXPECT_TRUE(wait_until([&] { return ends_with_row(games - 1); }));
}

}  // namespace parlor::testing::library_dialog_test
