// Things that go wrong around the window. Those that need the real program are in tests/end_to_end.

#include <gmock/gmock.h>

#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing {
namespace {

/// Places the queen.
void make_first_move(const ShellDriver& driver) {
    driver.press(SDLK_RETURN);
    driver.press(SDLK_RETURN);
    ASSERT_EQ(driver.match().ply(), 1U);
}

TEST(Mishaps, AGameThatCouldNotBeSavedIsToldOfAndSavedOnQuitting) {
    ShellDriver driver{launch_of("queen", {.seats = people()})};
    const std::filesystem::path file = driver.shell().screens().game().file();
    driver.shell().services().io.finish();
    // A folder is in the way.
    std::filesystem::remove(file);
    std::filesystem::create_directory(file);
    make_first_move(driver);
    ASSERT_TRUE(driver.pass_until([&] { return !driver.toast().empty(); }));
    EXPECT_THAT(driver.toast(), ::testing::HasSubstr(file.string()));

    const std::string position = driver.match().state().text();
    std::filesystem::remove(file);
    driver.restart();
    EXPECT_EQ(driver.match().state().text(), position);
}

class FailingDialog final : public app::ui::Overlay {
public:
    void draw(Ui& /*ui*/) override {}
    void update() override {
        close();
        throw std::runtime_error{"a worker failed"};
    }
};

TEST(Mishaps, AnErrorBetweenFramesIsShownAndPlayGoesOn) {
    ShellDriver driver{launch_of("queen", {.seats = people()})};
    driver.shell().services().overlays.open<FailingDialog>();
    driver.pass(Seconds{0.05});
    EXPECT_EQ(driver.toast(), "Something went wrong: a worker failed");
    EXPECT_EQ(driver.shell().internal_errors(), 1);
    make_first_move(driver);
}

TEST(Mishaps, SettingsThatCannotBeHonouredFallBackOneByOne) {
    ShellDriver driver;
    const Color own = driver.board().color_of(Seat::First);
    driver.write_settings(R"("theme": "neon", "speed": "warp", "text_size": "largest",
        "volume": 1e99, "width": -5, "colours": {"checkers.black": "mauve"}, "coach": true)");
    driver.restart();
    driver.resize({640, 480});
    EXPECT_EQ(driver.toast(), "");
    EXPECT_EQ(driver.board().theme().name, "default");
    EXPECT_EQ(driver.board().color_of(Seat::First), own);
    EXPECT_EQ(driver.shell().services().preferences.speed(), 1);
    EXPECT_EQ(driver.shell().layout().scale, 1.25F);
    EXPECT_EQ(driver.shell().services().preferences.settings().volume, full_volume);
    EXPECT_TRUE(driver.shell().services().preferences.settings().has_coach);
}

TEST(Mishaps, UndoOrANewGameWhileAPieceIsInFlightLosesNothing) {
    ShellDriver driver{launch_of("queen", {.level = max_level})};
    make_first_move(driver);
    ASSERT_TRUE(driver.board().is_animating());
    driver.press(SDLK_u);
    driver.pass(Seconds{5});
    EXPECT_EQ(driver.board().match().ply(), 0U);

    driver.press(SDLK_RETURN);
    ASSERT_TRUE(driver.board().is_animating());
    const std::filesystem::path left = driver.shell().screens().game().file();
    driver.type("nn");
    driver.pass(Seconds{5});
    EXPECT_EQ(driver.match().length(), 0U);
    driver.shell().services().io.finish();
    EXPECT_EQ(driver.shell().screens().library().open(left, {}).value().record.match.ply(), 1U);
}

TEST(Mishaps, AWindowOfOnePixelShowsEveryScreen) {
    ShellDriver driver;
    driver.resize({1, 1});
    for (const SDL_Keycode game : {SDLK_1, SDLK_2, SDLK_3, SDLK_4}) {
        for (const SDL_Keycode key : {SDLK_n, SDLK_s, SDLK_F1, SDLK_F10, SDLK_p, SDLK_e, SDLK_l}) {
            driver.press(game, KMOD_LALT);
            driver.press(key);
            EXPECT_EQ(driver.draw().row(0)[0] >> 24U, 0xFFU);
            driver.click({0, 0});
            driver.press(SDLK_ESCAPE);
        }
    }
    EXPECT_EQ(driver.shell().internal_errors(), 0);
}

}  // namespace
}  // namespace parlor::testing
