// Everyone can play: by keyboard or by touch, in any script, and with the look that suits them.

#include <set>

#include <gmock/gmock.h>

#include "render/canvas/script_runs.hpp"
#include "render/canvas/system_fonts.hpp"
#include "render/widgets/text_field.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/shell_driver.hpp"

namespace parlor::testing {
namespace {

/// Calls `check` on each screen and dialog of each game.
void tour(ShellDriver& driver, Extent size, const std::function<void()>& check) {
    for (const CatalogEntry& entry : catalog()) {
        for (const SDL_Keycode key :
             {SDLK_UNKNOWN, SDLK_n, SDLK_s, SDLK_l, SDLK_F1, SDLK_F10, SDLK_p, SDLK_e, SDLK_a}) {
            // The games' own choices are in the first two; the rest is the same for all.
            if (&entry != &catalog().front() && key != SDLK_UNKNOWN && key != SDLK_n) {
                continue;
            }
            SCOPED_TRACE(entry.info().name + ", " + Key{key}.name());
            driver.shell().screens().start_game(*launch_of(entry.info().name).record);
            driver.resize(size);
            driver.press(key);
            check();
            if (key == SDLK_n) {
                driver.click_on("with_friends");
                check();
            }
        }
    }
}

/// Presses Tab until the control has the focus.
bool tab_to(const ShellDriver& driver, const std::string& id) {
    for (int presses = 0; presses < 40 && driver.focus() != id; ++presses) {
        driver.press(SDLK_TAB);
    }
    return driver.focus() == id;
}

TEST(Keyboard, TabReachesEveryControlAndBringsItIntoSight) {
    ShellDriver driver;
    tour(driver, {640, 480}, [&] {
        std::set<std::string> wanted;
        for (const Control& control : driver.controls()) {
            // A picker's parts are named after it, and the picker takes the focus for them.
            const bool is_part = control.id.find('.') != std::string::npos && !control.takes_focus;
            if (control.activate && control.id != "backdrop" && !control.id.starts_with("line.") &&
                !control.id.starts_with("library")) {
                wanted.insert(is_part ? control.id.substr(0, control.id.find('.')) : control.id);
            }
        }
        for (const std::string& id : wanted) {
            ASSERT_TRUE(tab_to(driver, id)) << id;
            EXPECT_GE(driver.shell().ui().focused()->rect.height, 24) << id;
        }
    });
}

TEST(Keyboard, TheFocusShowsAndArrowsWorkAPickerInThePanel) {
    ShellDriver driver;
    driver.resize({640, 480});
    driver.press(SDLK_e);
    const Image before = driver.draw();
    ASSERT_TRUE(tab_to(driver, "mover"));
    EXPECT_FALSE(driver.draw() == before);
    driver.press(SDLK_RIGHT);
    EXPECT_EQ(driver.board().match().state().turn().seat, Seat::Second);
    driver.press(SDLK_ESCAPE);
    EXPECT_EQ(driver.focus(), "");
    EXPECT_TRUE(driver.shows("mover"));
}

TEST(Keyboard, PlaysEveryGame) {
    for (const CatalogEntry& entry : catalog()) {
        ShellDriver driver{launch_of(entry.info().name)};
        // Picks whatever the cursor starts on, and then tries the squares around it.
        const std::vector<SDL_Keycode> keys{SDLK_RETURN, SDLK_RETURN, SDLK_UP,    SDLK_LEFT,
                                            SDLK_RETURN, SDLK_DOWN,   SDLK_RETURN};
        for (const SDL_Keycode key : keys) {
            driver.press(key);
        }
        EXPECT_GT(driver.match().ply(), 0U) << entry.info().name;
    }
}

TEST(Touch, EveryTargetFitsAFinger) {
    ShellDriver driver;
    driver.use_finger();
    driver.click({1, 1});
    for (const Extent size : {Extent{640, 480}, Extent{1280, 800}}) {
        tour(driver, size, [&] {
            for (const Control& control : driver.controls()) {
                // One that has been scrolled partly out of sight can be revealed.
                if (control.activate && !control.reveal) {
                    EXPECT_GE(std::min(control.rect.width, control.rect.height), Ui::finger_size)
                        << control.id << " at " << size.width;
                }
            }
        });
    }
}

TEST(Touch, PullingAListScrollsItAndPressesNothing) {
    ShellDriver driver;
    driver.resize({640, 480});
    driver.press(SDLK_s);
    const auto top_of = [&](const char* id) {
        return driver.shows(id) ? driver.shell().ui().find(id)->rect.y : 0;
    };
    const float before = top_of("mute");
    const Point start{400, before + 20};
    driver.button(start, true);
    driver.hover(start - Point{0, 15});
    driver.button(start - Point{0, 30}, false);
    EXPECT_EQ(top_of("mute"), before - 30);
    EXPECT_FALSE(driver.shell().services().preferences.settings().is_muted);
}

TEST(Settings, TakeEffectAndAreKept) {
    ShellDriver driver;
    const Color own = driver.board().color_of(Seat::First);
    driver.press(SDLK_s);
    for (const char* const choice :
         {"theme.3", "color_black.1", "speed.3", "volume", "text_size.1"}) {
        driver.click_on(choice);
    }
    EXPECT_EQ(driver.volume(), 0.5F);

    driver.restart();
    EXPECT_TRUE(driver.board().theme().has_outlines);
    EXPECT_EQ(driver.board().color_of(Seat::First), Color::hex("#BE2F28"));
    EXPECT_TRUE(driver.shell().services().preferences.is_still());
    EXPECT_EQ(driver.shell().layout().scale, 1.25F);
    driver.press(SDLK_s);
    driver.click_on("color_black.0");
    EXPECT_EQ(driver.board().color_of(Seat::First), own);
}

TEST(Settings, SayWhenTwoSeatsLookAlike) {
    const ShellDriver driver{launch_of("sequencium")};
    driver.press(SDLK_s);
    driver.click_on("color_blue.1");
    EXPECT_EQ(driver.toast(), "Blue and Red now look alike");
    driver.click_on("color_red.3");
    EXPECT_EQ(driver.toast(), "");
}

TEST(Settings, EverySeatOfEveryGameIsDrawnInTheColourChosen) {
    ShellDriver driver;
    driver.resize({360, 360});
    for (const CatalogEntry& entry : catalog()) {
        const Match match = launch_of(entry.info().name).record->match;
        const std::unique_ptr<View> view = entry.view_factory()();
        Theme theme = themes().front();
        const auto emblem = [&](Seat seat) {
            Image picture{40, 40};
            const Canvas canvas{picture, driver.shell().fonts()};
            view->draw_emblem(canvas, {match, theme, {}}, seat, canvas.bounds());
            return picture;
        };
        for (const std::string& name : match.state().seat_names()) {
            const Seat seat = seat_at(theme.seat_colors.size());
            const Image before = emblem(seat);
            theme.seat_colors[name] = Color::hex("#FF00FF");
            EXPECT_FALSE(emblem(seat) == before) << entry.info().name << ' ' << name;
        }
    }
}

/// No font has a letter there.
const char* const unassigned = "\u0378";

TEST(Scripts, ThoseThatOurTypefaceLacksComeFromTheSystem) {
    if (!system_font_with(U'د', false)) {
        GTEST_SKIP() << "no installed font has Arabic letters";
    }
    Fonts fonts;
    const Image missing = fonts.line(unassigned, {}).image;
    EXPECT_FALSE(fonts.line("د", {}).image == missing);
    // Arabic letters join, and so take less room than they do apart.
    EXPECT_LT(fonts.width("سسس", {}), 2.8F * fonts.width("س", {}));
}

TEST(Scripts, ANameThatReadsFromTheRightKeepsItsPlaceInASentence) {
    std::vector<std::string> runs;
    for (const ScriptRun& run : script_runs("דן לוי wins")) {
        runs.push_back(to_utf8(run.characters) + (run.is_right_to_left ? "<" : ""));
    }
    EXPECT_THAT(runs, ::testing::ElementsAre("לוי<", " <", "דן<", " ", "wins"));
}

TEST(Scripts, LatinGreekAndCyrillicHaveTheirLettersAndOthersDoNoHarm) {
    Fonts fonts;
    for (const TextStyle& style : {TextStyle{}, TextStyle{}.bold()}) {
        const Image missing = fonts.line(unassigned, style).image;
        for (const char* const letter :
             {"é", "ß", "Ł", "ő", "ğ", "İ", "ệ", "Ж", "ї", "ђ", "Ω", "ά", "ς"}) {
            EXPECT_FALSE(fonts.line(letter, style).image == missing) << letter;
        }
    }
    const std::string odd = "داما 西洋跳棋 🎲 \u200B\u0301 \xFF\xC3";
    EXPECT_THAT(fonts.shortened(odd, {}, 40), ::testing::EndsWith("…"));
    EXPECT_GT(fonts.wrapped(odd, {}, 40).size(), 1U);
}

TEST(Scripts, AHugePasteIsCutBetweenCharacters) {
    std::string huge = "x";
    while (huge.size() < 100'000) {
        huge += "Ж";
    }
    TextField field;
    field.insert(huge);
    EXPECT_EQ(field.text(), huge.substr(0, 7999));
}

}  // namespace
}  // namespace parlor::testing
