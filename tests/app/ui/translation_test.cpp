// Runs the screens in a made-up language, to find text that is not marked for translation.

#include <regex>
#include <set>

#include <gmock/gmock.h>

#include "tests/app/ui/tour.hpp"
#include "tests/support/pseudo_language.hpp"

namespace parlor::testing::translation_test {

using ::testing::IsEmpty;

/// Collects the English words that the window shows. Files, games and names in these tests are
/// written without ASCII words, so that they cannot be taken for a message.
class TranslatedWindow : public ::testing::Test {
public:
    /// Looks at the frame, and at every tooltip.
    void look() {
        std::set<std::string> texts = driver.texts();
        for (const Control& control : driver.controls()) {
            texts.insert(control.tooltip);
        }
        // Paths, and the names of encodings, formats and programs, are the same in any language.
        static const std::regex not_words{
            R"((C:\\|/)\S+|^(config|data)$|\S*\.(pdn|json|png)|UTF-\w+|windows-\d+|KOI8-R|IBM\d+|macintosh|Mcts|Classic)"};
        static const std::regex word{"[A-Za-z]{2}"};
        for (const std::string& text : texts) {
            seen.insert(text);
            if (std::regex_search(std::regex_replace(text, not_words, ""), word)) {
                unmarked.insert(text);
            }
        }
    }

    void look_after_key(SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
        driver.press(key, modifiers);
        look();
    }

    void look_after_click(std::string_view control) {
        ASSERT_TRUE(driver.pass_until([&] { return driver.shows(control); })) << control;
        driver.click_on(control);
        look();
    }

    /// Opens a dialog, looks at it and closes it.
    void look_at_dialog(SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
        driver.press(key, modifiers);
        ASSERT_TRUE(driver.pass_until([&] { return driver.has_dialog(); }));
        look();
        driver.press(SDLK_ESCAPE);
    }

    void start(std::string_view game, const app::Setup& setup = {}) {
        driver.shell().screens().start_game(*launch_of(game, setup).record);
    }

    void TearDown() override {
        EXPECT_THAT(unmarked, IsEmpty());
        EXPECT_GT(seen.size(), 10U);
        EXPECT_EQ(driver.shell().internal_errors(), 0);
    }

    PseudoLanguage language;
    StudyDriver driver;
    std::set<std::string> seen;
    std::set<std::string> unmarked;
};

TEST_F(TranslatedWindow, WouldNoticeUnmarkedText) {
    driver.shell().services().toasts.show("Not marked");
    look();
    EXPECT_EQ(std::exchange(unmarked, {}), std::set<std::string>{"Not marked"});
    EXPECT_EQ(tr("Undo {it}", {{"it", 1}}), "úúñđđó 1");
}

TEST_F(TranslatedWindow, EveryGameFromItsStartToItsReview) {
    for (const CatalogEntry& entry : catalog()) {
        SCOPED_TRACE(entry.info().name);
        start(entry.info().name);
        look();
        for (const SDL_Keycode key : {SDLK_n, SDLK_s, SDLK_F1}) {
            look_at_dialog(key);
        }
        look_after_key(SDLK_p);
        look_after_key(SDLK_ESCAPE);

        Record record = *launch_of(entry.info().name, quick_to_review(entry.info().name)).record;
        Random random{1};
        const auto play_until = [&](std::size_t plies) {
            while (record.match.ply() < plies && !record.match.outcome()) {
                const State& state = record.match.state();
                record.match.play(state.nth_move(random.below(state.move_count())));
            }
            driver.shell().screens().start_game(record);
            look();
        };
        play_until(4);
        look_after_key(SDLK_r);
        ASSERT_TRUE(driver.pass_until([&] { return driver.screen()->review().is_complete(); }));
        for (const SDL_Keycode key : {SDLK_UNKNOWN, SDLK_PAGEDOWN, SDLK_x, SDLK_a}) {
            look_after_key(key);
        }
        ASSERT_TRUE(driver.pass_until([&] {
            return driver.board().match().state().turn().by_chance ||
                   !driver.board().suggestions().empty();
        }));
        look();
        play_until(SIZE_MAX);
        look_after_key(SDLK_HOME);
        driver.press(SDLK_l);
        look_after_click("library.1");
    }
}

TEST_F(TranslatedWindow, EveryScreenOfTheTour) {
    Tour{driver, [this](const std::string& /*name*/) { look(); }}.go();
    // The tour's names, and the names of a file's tags, are data.
    static const std::regex data{"Ann|Bob|Cy|Di|Black|White|Event|Date"};
    std::erase_if(unmarked, [](const std::string& text) {
        return !std::regex_search(std::regex_replace(text, data, ""), std::regex{"[A-Za-z]{2}"});
    });
}

TEST_F(TranslatedWindow, TheMenusAndDialogs) {
    start("checkers", {.seats = people()});
    for (const SDL_Keycode key : {SDLK_F10, SDLK_d}) {
        look_at_dialog(key);
    }
    driver.press(SDLK_F10);
    for (const char* const page : {"menu_practice", "menu_first_page", "menu_files"}) {
        look_after_click(page);
    }
    driver.shell().services().overlays.close();
    for (const SDL_Keycode key : {SDLK_t, SDLK_o, SDLK_s}) {
        look_at_dialog(key, KMOD_LCTRL);
    }
    for (const char* const control :
         {"rule_sets", "backdrop", "new_game", "with_friends", "odds.more", "odds.less", "more",
          "opening.2", "clock.more", "start"}) {
        look_after_click(control);
    }
    look_after_key(SDLK_F1);
    look_after_click("page.1");
    for (const SDL_Keycode key : {SDLK_ESCAPE, SDLK_m, SDLK_F3}) {
        look_after_key(key);
    }
    for (const SDL_Keycode key : {SDLK_v, SDLK_c, SDLK_p, SDLK_r}) {
        look_after_key(key, KMOD_LCTRL);
    }
    look_after_click("confirm");
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("rematch"); }));
    look_after_key(SDLK_UNKNOWN);
    driver.resize({400, 640});
    look_after_key(SDLK_u);
}

TEST_F(TranslatedWindow, TheRuleSetsAndTheCountToADraw) {
    driver.resize({700, 1400});
    for (const GameKind& kind : GameKind::all_of(catalog().front())) {
        Options options = kind.options();
        options["captures"] = kind.is_default() ? "optional" : "forced";
        start("checkers", {.options = options});
        look();
        look_at_dialog(SDLK_F1);
    }
    look_at_dialog(SDLK_l);
    for (const char* const control :
         {"new_game", "against_computer", "rule_set", "choose_checkers-russian", "start"}) {
        look_after_click(control);
    }
    start("checkers", {.options = {{"rules", "international"}}, .position = "W:WK46,K47:BK2"});
    for (const Extent size : {Extent{1280, 800}, Extent{640, 480}, Extent{360, 640}}) {
        driver.resize(size);
        look();
    }
}

TEST_F(TranslatedWindow, TheCoachPuzzlesAndSetUp) {
    driver.shell().services().preferences.change(
        [](Settings& settings) { settings.has_coach = true; });
    start("checkers", a_man_to_lose);
    driver.step(14, 22);
    look();
    driver.press(SDLK_ESCAPE);
    driver.step(14, 18);
    ASSERT_TRUE(driver.pass_until([&] { return driver.has_dialog(); }));
    look();
    look_after_click("take_back");
    for (const SDL_Keycode key : {SDLK_p, SDLK_h, SDLK_h, SDLK_g, SDLK_ESCAPE, SDLK_e, SDLK_c}) {
        look_after_key(key);
    }
    look_at_dialog(SDLK_F10);
}

TEST_F(TranslatedWindow, TheRulesOfAFile) {
    driver.paste("32-28 19-23");
    look();
    driver.paste("[GameType \"22\"] 22-19 *\n[GameType \"40\"] *\n32-28 19-23 *\n");
    look_after_click("by_position");
    look_after_click("by_position");
    look_after_click("file_rules");
    // A refusal quotes the file's tag.
    std::erase_if(unmarked, [](const std::string& text) {
        return text.find("GameType '40'") != std::string::npos &&
               text.find("Frisian") == std::string::npos;
    });
}

TEST_F(TranslatedWindow, TheBookAndTheEndOfADrill) {
    driver.paste("11-15 23-19 8-11 22-17 4-8 25-22");
    for (const SDL_Keycode key : {SDLK_b, SDLK_END, SDLK_HOME}) {
        look_after_key(key);
    }
    driver.type("1115");
    for (const SDL_Keycode key : {SDLK_PAGEDOWN, SDLK_DELETE, SDLK_d}) {
        look_after_key(key);
    }
    driver.type("1115");
    look_after_click("another_line");
    look_after_click("drill_side.1");
}

TEST_F(TranslatedWindow, ACollection) {
    write_atomically(driver.home() / "1.pdn",
                     "[Black \"Б\"]\n1. 11-15 23-19 1-0\n\n[Black \"Ж\"]\n1. 9-13 13-30 *\n");
    driver.drop(driver.home() / "1.pdn");
    look_after_click("by_position");
    look_after_click("encoding");
    driver.press(SDLK_ESCAPE);
    driver.press(SDLK_g);
    look_after_click("file_games.1");
    for (const SDL_Keycode key : {SDLK_c, SDLK_F10}) {
        look_at_dialog(key);
    }
    driver.adjust("tool", 4);
    look();
    driver.adjust("tool", -1);
    look();
    look_after_click("next.11-15");
    // The names of a file's tags are data.
    look_at_dialog(SDLK_t);
    for (const char* const tag : {"Black", "White", "Event", "Date"}) {
        unmarked.erase(tag);
    }
}

}  // namespace parlor::testing::translation_test
