// Choosing a rule set, and what is kept for each.

#include <gmock/gmock.h>

#include "app/puzzles/exercise.hpp"
#include "app/storage/library_listing.hpp"
#include "app/storage/record_file.hpp"
#include "tests/app/ui/rule_set_driver.hpp"
#include "tests/support/play.hpp"

namespace parlor::testing::rule_sets_test {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

GameKind kind_under(const std::string& rules) {
    return GameKind{catalog().front(), {{"rules", rules}}};
}

TEST(RuleSets, NewGameOffersEachAndRemembersTheChoice) {
    RuleSetDriver driver{launch_under("english")};
    driver.click_each({"new_game", "with_friends", "rule_set"});
    const std::set<std::string> texts = driver.texts();
    for (const checkers::Rules& rules : checkers::all_rules) {
        EXPECT_TRUE(texts.contains(rules.label)) << rules.name;
    }
    driver.click_each({"choose_checkers-russian", "more", "captures.1", "clock.more", "start"});
    const Options chosen{{"rules", "russian"}, {"captures", "optional"}};
    EXPECT_EQ(driver.match().state().options(), chosen);
    EXPECT_TRUE(driver.session().record().clocks);
    EXPECT_TRUE(driver.draws_text("Russian draughts"));

    driver.restart();
    driver.type("nn");
    EXPECT_EQ(driver.match().state().options(), chosen);
    driver.press(SDLK_F1);
    EXPECT_TRUE(driver.draws_text("Jump if you like"));
    EXPECT_TRUE(driver.draws_text("Kings fly"));
}

TEST(RuleSets, SwitchingToAnotherLeavesTheSaveFileAlone) {
    const TemporaryFolder folder;
    Launch launch = launch_under("english");
    launch.save_file = std::make_shared<SaveFile>(folder.path() / "game.pdn");
    RuleSetDriver driver{launch};
    driver.click_on_board("11 15");
    driver.shell().screens().switch_to(kind_under("russian"));
    driver.click_on_board("c3 d4");
    ASSERT_EQ(driver.moves(), "c3-d4");
    driver.shell().services().io.finish();
    EXPECT_THAT(contents_of(launch.save_file->path()), ::testing::HasSubstr("1. 11-15 *"));
}

TEST(RuleSets, AreChosenByKeyboard) {
    const RuleSetDriver driver;
    for (const SDL_Keycode key :
         {SDLK_n, SDLK_RETURN, SDLK_TAB, SDLK_TAB, SDLK_RIGHT, SDLK_RETURN}) {
        driver.press(key);
    }
    EXPECT_EQ(driver.focus(), "choose_checkers-international");
    driver.press(SDLK_ESCAPE);
    EXPECT_TRUE(driver.shows("start"));
    driver.click_on("rule_set");
    for (const SDL_Keycode key : {SDLK_DOWN, SDLK_DOWN, SDLK_RETURN, SDLK_RETURN}) {
        driver.press(key);
    }
    EXPECT_STREQ(driver.rules().name, "italian");
}

TEST(RuleSets, OnlyTheUsualEnglishGameHasOpeningsAndOnlyForcedCapturesHaveTables) {
    const RuleSetDriver driver;
    for (const char* const departure : {"captures.1", "rule_set"}) {
        driver.shell().screens().start_game(*launch_under("english").record);
        driver.click_each({"new_game", "with_friends", "more", "opening.1"});
        if (driver.shows(departure)) {
            driver.click_on(departure);
        } else {
            driver.click_each({"previous_page", departure, "choose_checkers-pool", "more"});
        }
        EXPECT_FALSE(driver.shows("opening"));
        driver.click_each({"start", "menu", "menu_practice"});
        EXPECT_EQ(driver.match().ply(), 0U);
        EXPECT_EQ(driver.shows("tables"), std::string_view{departure} == "rule_set");
        driver.press(SDLK_ESCAPE);
    }
}

TEST(RuleSets, EachKeepsAGameToResume) {
    RuleSetDriver driver{launch_under("english")};
    driver.click_on_board("11 15");
    driver.click_each(
        {"new_game", "with_friends", "rule_set", "choose_checkers-international", "start"});
    driver.click_on_board("32 28");
    for (const bool restarts : {false, true}) {
        driver.press(SDLK_3, KMOD_LALT);
        if (restarts) {
            driver.restart();
        }
        driver.press(SDLK_1, KMOD_LALT);
        EXPECT_EQ(driver.moves(), "32-28");
        driver.click_each({"rule_sets", "rules_of_checkers"});
        EXPECT_EQ(driver.moves(), "11-15");
        // Files that are written within one tick of the system's clock would seem equally new.
        driver.shell().services().io.finish();
        const std::filesystem::path english = driver.shell().screens().game().file();
        last_write_time(english, last_write_time(english) - std::chrono::minutes{1});
        driver.click_each({"rule_sets", "rules_of_checkers-international"});
        EXPECT_EQ(driver.moves(), "32-28");
    }
}

TEST(RuleSets, ResultsAreKeptApartAndReleasedFilesAreEnglish) {
    const TemporaryFolder data;
    const Library library{data.path(), catalog()};
    LibraryGame lost =
        library.add(new_record(catalog().front(), {.options = {{"rules", "czech"}}}));
    lost.record.match.play("c3-d4");
    lost.record.match.conclude({.winner = Seat::Second, .reason = "White resigned."});
    lost.file.store(to_json(lost.record));
    std::filesystem::copy(source_path("tests/samples/played.json"),
                          library.folder() / "checkers-20260314-00000000.json");

    const auto listed = [&](const char* rules) {
        return list_games(library.files(kind_under(rules), Library::Filter::All), catalog(), {});
    };
    EXPECT_THAT(listed("czech").lines,
                ElementsAre(::testing::Field(&LibraryLine::path, lost.file.path())));
    const ResultRow row = results_of("", listed("czech").results).at(0);
    EXPECT_TRUE(row.kind == kind_under("czech") && row.level == default_level &&
                row.tally == Tally{.lost = 1});
    EXPECT_EQ(listed("english").lines.size(), 1U);
    EXPECT_THAT(listed("russian").lines, IsEmpty());
}

TEST(RuleSets, PuzzlesAndMistakesStayWithTheirOwn) {
    for (const GameKind& kind : GameKind::all_of(catalog().front())) {
        for (const ExerciseSet& set : exercise_sets(kind, {})) {
            for (const Exercise& exercise : set.exercises) {
                ASSERT_EQ((GameKind{kind.entry(), exercise.start->options()}), kind);
            }
        }
    }
    const RuleSetDriver driver{launch_under("czech")};
    const Match match =
        match_of(catalog().front().game(), "W:Wd4:Bf6", "d4-e5", {{"rules", "czech"}});
    const Review review{.moves = {{.grade = Grade::Blunder,
                                   .better = Decision{match.state_at(0)->read_move("d4-c5")}}}};
    const ProgressSaver saver{driver.shell().services().io, driver.home() / "data"};
    saver.add_mistakes(catalog().front(), match, review, {Seat::First});
    EXPECT_THAT(saver.load(kind_under("english"), {}).mistakes, IsEmpty());
    EXPECT_TRUE(exists(driver.home() / "data/puzzles/checkers-czech.json"));
    driver.press(SDLK_p);
    driver.click_on("set_mistakes");
    EXPECT_EQ(driver.board().match().state().text(), "W:Wd4:Bf6");
    EXPECT_EQ(driver.board().kind(), kind_under("czech"));
}

TEST(RuleSets, TheCoachWarnsOfABackwardCapture) {
    RuleSetDriver driver{
        launch_of("checkers", {.options = {{"rules", "russian"}}, .position = "W:Wd4:Bf4"})};
    driver.shell().services().preferences.change(
        [](Settings& settings) { settings.has_coach = true; });
    driver.click_on_board("d4 e5");
    ASSERT_TRUE(driver.pass_until([&] { return driver.has_dialog() || driver.match().outcome(); }));
    EXPECT_TRUE(driver.shows("take_back"));
}

TEST(RuleSets, TheCoachDrawsTheShotThatItDescribes) {
    RuleSetDriver driver{launch_of("checkers", {.options = {{"rules", "international"}},
                                                .position = "W:W28,31,33-50:B1-17,19,20,23"})};
    driver.shell().services().preferences.change(
        [](Settings& settings) { settings.has_coach = true; });
    driver.click_on_board("37 32");
    ASSERT_TRUE(driver.pass_until([&] { return driver.has_dialog(); }));
    EXPECT_EQ(driver.match().state().move_text(driver.board().suggestions().at(0).move), "23-29");
}

TEST(RuleSets, ANearDrawIsCountedDown) {
    RuleSetDriver driver{launch_under("international", "W:WK46,K47:BK2")};
    EXPECT_TRUE(driver.draws_text("Draw in 5 moves"));
    driver.click_on_board("46 41 2 7");
    EXPECT_TRUE(driver.draws_text("Draw in 4 moves"));
    for (const Extent size : {Extent{640, 480}, Extent{360, 640}}) {
        driver.resize(size);
        EXPECT_TRUE(driver.draws_text("Draw in 4 moves"));
    }
    EXPECT_THAT(driver.take_shortened(), ::testing::IsEmpty());
}

TEST(RuleSets, CutNoLabelShortInSmallWindows) {
    RuleSetDriver driver;
    for (const checkers::Rules& rules : checkers::all_rules) {
        for (const Extent size : {Extent{360, 360}, Extent{640, 480}}) {
            driver.resize(size);
            driver.shell().screens().start_game(*launch_under(rules.name).record);
            for (const SDL_Keycode key : {SDLK_F1, SDLK_l, SDLK_n}) {
                driver.press(key);
                driver.press(SDLK_ESCAPE);
            }
            driver.click_each({"new_game", "with_friends", "rule_set"});
            static_cast<void>(driver.draw());
            EXPECT_THAT(driver.take_shortened(), ::testing::IsEmpty())
                << rules.name << ' ' << size.width;
        }
    }
}

class EachRuleSet : public ::testing::TestWithParam<checkers::RuleSet> {
public:
    [[nodiscard]] static const checkers::Rules& rules() { return rules_of(GetParam()); }

    /// The name of a square, counted from the first mover's playing corner.
    [[nodiscard]] static std::string square(int column, int row) {
        const int last = rules().geometry.width() - 1;
        return rules().square_name(
            rules().square_at({rules().is_mirrored ? last - column : column, last - row}).value());
    }
};

TEST_P(EachRuleSet, HasSetUpHintsReviewAndAnalysis) {
    RuleSetDriver driver{launch_of("checkers", {.options = {{"rules", rules().name}}})};
    const bool is_black_first = rules().first_mover == checkers::Side::Black;
    // After either step, the other side's last man has only a move that loses it.
    driver.type("ec");
    driver.click_on(is_black_first ? "black-man" : "white-man");
    driver.click_on_board(square(1, 1));
    driver.click_on(is_black_first ? "white-man" : "black-man");
    driver.click_on_board(square(0, 4));
    driver.click_on("play");
    ASSERT_EQ(checkers::position_of(driver.match().state()).piece_count(), 2);
    EXPECT_STREQ(driver.rules().name, rules().name);

    driver.press(SDLK_h);
    ASSERT_TRUE(driver.pass_until([&] { return !driver.board().suggestions().empty(); }));
    driver.click_on_board(square(1, 1) + ' ' + square(0, 2));
    ASSERT_TRUE(driver.settle());
    driver.click_on_board(square(0, 2) + ' ' + square(2, 4));
    ASSERT_EQ(driver.match().outcome().value().winner, Seat::First);

    driver.press(SDLK_r);
    ASSERT_TRUE(driver.pass_until([&] { return driver.screen()->review().is_complete(); }));
    driver.press(SDLK_a);
    EXPECT_TRUE(driver.pass_until([&] { return driver.board().suggestions().size() == 2; }));
}

INSTANTIATE_TEST_SUITE_P(RuleSets, EachRuleSet, ::testing::ValuesIn(checkers::all_rule_sets),
                         [](const auto& set) { return std::string{rules_of(set.param).name}; });

}  // namespace parlor::testing::rule_sets_test
