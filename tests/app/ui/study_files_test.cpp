// What the window does with files, and with edits that change a game's end.

#include <gmock/gmock.h>

#include "app/session/annotation.hpp"
#include "app/storage/own_rules.hpp"
#include "tests/app/heap/heap.hpp"
#include "tests/app/ui/study_driver.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/transcripts.hpp"

namespace parlor::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(StudyFiles, ANewEndClearsTheResultOrFollowsTheRules) {
    StudyDriver driver;
    driver.open_sample("result-stays-after-delete-from-here.pdn");
    driver.press(SDLK_END);
    driver.press(SDLK_DELETE);
    EXPECT_THAT(driver.copied(), EndsWith("22-18 *\n"));
    driver.press(SDLK_u);
    EXPECT_THAT(driver.copied(), EndsWith("14x23 1-0\n"));

    StudyDriver other;
    other.open_sample("result-stays-after-promoting-a-variation.pdn");
    other.press(SDLK_PAGEDOWN);
    other.press(SDLK_v);
    other.choose_in_menu("promote");
    EXPECT_THAT(other.copied(), EndsWith("2. 15x24 1-0\n"));
}

TEST(StudyFiles, ACopyOfAProblemHasItsTagsAndComment) {
    StudyDriver driver;
    driver.open_sample("copy-of-a-problem-loses-tags-and-comment.pdn");
    EXPECT_THAT(driver.copied(),
                ::testing::AllOf(HasSubstr("Problem 7"), HasSubstr("{Black to play and win}")));
}

TEST(StudyFiles, TheFilterIgnoresCaseAndAccents) {
    const auto games =
        open_document(source_path("tests/samples/faults/accents-and-case-in-filter.pdn"), catalog())
            .collection;
    const auto count = [&](const char* name) {
        return filtered(*games, all_games(*games), {name}).size();
    };
    EXPECT_EQ(count("émile"), 1U);
    EXPECT_EQ(count("примеров"), 1U);
    EXPECT_EQ(count("ZOË exemple"), 2U);
}

TEST(StudyFiles, AGameThatIsInNoFileIsOfferedANewName) {
    StudyDriver driver;
    driver.open_three_games("checkers.pdn");
    driver.press(SDLK_ESCAPE);
    driver.press(SDLK_ESCAPE);
    driver.save_as("");
    EXPECT_EQ(contents_of(driver.home() / "checkers.pdn"), three_games);
    EXPECT_THAT(contents_of(driver.home() / "checkers-2.pdn"), HasSubstr("Parlor game"));
}

TEST(StudyFiles, TheEndingChoosesTheFormat) {
    StudyDriver driver;
    driver.save_as("diagram.png");
    EXPECT_EQ(contents_of(driver.home() / "diagram.png").substr(1, 3), "PNG");
    driver.save_as("round 1.2");
    EXPECT_THAT(contents_of(driver.home() / "round 1.2.pdn"), HasSubstr("[Event"));
    driver.save_as("film.mp4");
    EXPECT_FALSE(exists(driver.home() / "film.mp4"));
    EXPECT_TRUE(driver.pass_until(
        [&] { return driver.toast().find("parlor convert") != std::string::npos; }));
}

TEST(StudyFiles, TextThatDoesNotFitIsOfferedACopy) {
    StudyDriver driver;
    const auto file = driver.open_sample("cp1251-collection-garbled-by-saving-game-1.pdn");
    const std::string before = contents_of(file);
    driver.click_on("file_games.0");
    driver.type("cJos");
    driver.input_text("é");
    driver.press(SDLK_RETURN);
    driver.save_as("");
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("save_copy"); }));
    driver.click_on("save_copy");
    driver.shell().services().io.finish();
    EXPECT_EQ(contents_of(file), before);
    EXPECT_THAT(contents_of(with_suffix(file, "-copy")), HasSubstr("{José}"));
}

TEST(StudyFiles, TheEncodingIsShownAndCanBeOverruled) {
    StudyDriver driver;
    const auto file = driver.home() / "czech.pdn";
    write_atomically(file, "[Black \"Dvo\xF8\xE1k\"] 11-15");
    driver.drop(file);
    ASSERT_TRUE(driver.pass_until([&] { return driver.screen() != nullptr; }));
    driver.click_each({"menu", "menu_files"});
    EXPECT_TRUE(driver.draws_text("Encoding: windows-1252"));
    driver.click_on("encoding");
    driver.click_on("encodings.3");
    ASSERT_TRUE(
        driver.pass_until([&] { return driver.study().transcript().tag("Black") == "Dvořák"; }));
    driver.type("cA");
    driver.input_text("č");
    driver.press(SDLK_RETURN);
    driver.save_as("");
    EXPECT_THAT(contents_of(file),
                ::testing::AllOf(HasSubstr("Dvo\xF8\xE1k"), HasSubstr("{A\xE8}")));
}

/// A man takes backward, which Russian, Brazilian and pool rules allow.
constexpr std::string_view game_of_several_rules = "[FEN \"W:Wd4:Bc3,h8\"] d4xb2 h8-g7 *\n";

std::string rules_in_study(const StudyDriver& driver) {
    return rules_played_in(record_of(catalog().front(), driver.study().transcript()));
}

TEST(StudyFiles, DetectedRulesAreSaidAndCanBeOverruled) {
    StudyDriver driver;
    driver.paste(game_of_several_rules);
    EXPECT_THAT(driver.toast(), HasSubstr("Read under Russian rules"));
    driver.click_each({"menu", "menu_files"});
    EXPECT_TRUE(driver.draws_text("Read as: Russian"));
    driver.click_on("file_rules");
    driver.click_on("file_rule_sets.3");
    ASSERT_TRUE(driver.pass_until([&] { return rules_in_study(driver) == "brazilian"; }));
    EXPECT_THAT(driver.copied(), HasSubstr("[GameType \"26\"]"));
}

TEST(StudyFiles, ThePersonsOwnRulesArePreferredEvenFromAnotherGame) {
    StudyDriver driver;
    auto& screens = driver.shell().screens();
    screens.start_game(*launch_of("checkers", {.options = {{"rules", "brazilian"}}}).record);
    driver.paste(game_of_several_rules);
    EXPECT_EQ(rules_in_study(driver), "brazilian");

    screens.start_game(*launch_of("queen").record);
    driver.shell().services().io.finish();
    driver.paste(game_of_several_rules);
    EXPECT_EQ(rules_in_study(driver), "brazilian");
}

TEST(StudyFiles, TheListOfAMixedFileShowsEachGamesRules) {
    StudyDriver driver;
    driver.paste("[GameType \"22\"] 22-19 *\n[Event \"b\"] 32-28 19-23 *\n");
    ASSERT_TRUE(driver.pass_until([&] { return driver.shows("file_games.1"); }));
    for (const char* const text : {"Italian", "International", "Read as: International"}) {
        EXPECT_TRUE(driver.draws_text(text)) << text;
    }
    driver.click_on("file_games.1");
    EXPECT_EQ(rules_in_study(driver), "international");
    driver.press(SDLK_g);
    driver.click_on("file_games.0");
    EXPECT_EQ(rules_in_study(driver), "italian");
}

TEST(StudyFiles, APastedPositionTakesTheRulesOnTheBoardIfItFitsThem) {
    StudyDriver driver;
    driver.paste("W:W31-50:B1-20");
    EXPECT_EQ(rules_in_study(driver), "international");
    driver.paste("W:W28:B12");
    EXPECT_EQ(driver.study().match().state().text(), "W:W28:B12");
    EXPECT_THAT(driver.copied(), HasSubstr("[GameType \"20\"]"));
}

TEST(StudyFiles, APositionStaysIfItIsImpossibleUnderTheChosenRules) {
    StudyDriver driver;
    driver.paste("W:W30:B12");
    driver.click_each({"menu", "menu_files"});
    driver.click_on("file_rules");
    driver.click_on("file_rule_sets.6");
    EXPECT_THAT(driver.toast(), HasSubstr("crowning row"));
    EXPECT_EQ(rules_in_study(driver), "");
    EXPECT_EQ(driver.shell().internal_errors(), 0);
}

/// Makes a random edit of any kind, or none if it only finds a move that is there.
void edit_at_random(Study& study, Random& random) {
    Study::Id node = MoveTree::root;
    for (auto steps = random.below(8); steps > 0 && !study.tree().children(node).empty(); --steps) {
        node = study.tree().children(node).at(random.below(study.tree().children(node).size()));
    }
    study.go_to(node);
    const State& state = study.match().state();
    switch (node == MoveTree::root ? 0 : random.below(8)) {
        case 1: study.remove(); break;
        case 2: study.promote(); break;
        case 3: study.set_notes(node, {std::to_string(random.next())}); break;
        case 4:
            study.set_tags({{"Event", std::to_string(random.next())}},
                           Outcome{Seat::First, "Won."});
            break;
        default: study.play(state.nth_move(random.below(state.move_count())));
    }
}

TEST(StudyUndo, RestoresEveryVersionInBothDirections) {
    Random random{1};
    Study study{Transcript::of(new_record(catalog().front(), {}).match), 0};
    std::vector<Transcript> versions{study.transcript()};
    while (versions.size() <= 200) {
        const int revision = study.revision();
        edit_at_random(study, random);
        if (study.revision() != revision) {
            versions.push_back(study.transcript());
        }
    }
    for (std::size_t version = versions.size() - 1; version-- > 0;) {
        study.undo();
        ASSERT_TRUE(same_game(study.transcript(), versions[version])) << version;
    }
    for (std::size_t version = 1; version < versions.size(); ++version) {
        study.redo();
        ASSERT_TRUE(same_game(study.transcript(), versions[version])) << version;
    }
}

TEST(StudyUndo, CostsWhatTheEditCosts) {
    if (heap_bytes() == 0) {
        GTEST_SKIP() << "the heap cannot be measured here";
    }
    const std::size_t at_first = heap_bytes();
    Transcript large = Transcript::of(new_record(catalog().front(), {}).match);
    const Study::Id first = large.tree.add(MoveTree::root, large.start->nth_move(0));
    for (std::uint64_t variation = 0; variation < 20'000; ++variation) {
        large.tree.add(first,
                       large.start->after(large.start->nth_move(0))->nth_move(variation % 7));
    }
    Study study{std::move(large), 0};
    const std::size_t with_study = heap_bytes();
    for (int edit = 0; edit < 200; ++edit) {
        study.set_notes(first, {std::to_string(edit)});
    }
    EXPECT_LT(heap_bytes(), with_study + (with_study - at_first) / 10);
}

}  // namespace
}  // namespace parlor::testing
