// Games that do not name their rules.

#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "engine/draughts/rule_sets.hpp"
#include "tests/engine/checkers/pdn_support.hpp"
#include "tests/support/files.hpp"

namespace parlor::checkers {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Whole games of random moves, with no GameType.
std::string unnamed_games(const std::string& rules, int count) {
    Random random{1};
    std::string text;
    for (int index = 0; index < count; ++index) {
        text += fmt::format("[Event \"{}\"]\n", index);
        StatePtr state = game().start({{"rules", rules}});
        for (int ply = 0; ply < 80 && !state->outcome(); ++ply) {
            const Move move = state->nth_move(random.below(state->move_count()));
            text += state->move_text(move) + ' ';
            state = state->after(move);
        }
        text += "*\n\n";
    }
    return text;
}

/// The assumed rules, and "!" for each faulty game.
std::string verdict_on(const std::string& text, const RulesChoice& choice = {}) {
    const auto file = read_pdn_under(choice, text);
    std::string verdict;
    for (const std::string& name : file->assumed_rules().names) {
        verdict += (verdict.empty() ? "" : " ") + name;
    }
    for (std::size_t index = 0; index < file->size(); ++index) {
        verdict += file->summary(index).fault != nullptr ? "!" : "";
    }
    return verdict;
}

/// A man takes backward, which Russian, Brazilian and pool rules allow.
constexpr const char* backward_capture = "[FEN \"W:Wd4:Bc3,h8\"] d4xb2 h8-g7 *\n";

TEST(PdnUnnamedRules, AreThoseThatMakeTheGamesLegal) {
    for (const Rules& rules : all_rules) {
        EXPECT_EQ(verdict_on(unnamed_games(rules.name, 12)), rules.name);
    }
    EXPECT_EQ(verdict_on("1. ed4 dc5 2. fe3 cd6"), "russian");
    EXPECT_EQ(verdict_on("Our game: 1. ed4 dc5 2. fe3 cd6"), "russian");
}

TEST(PdnUnnamedRules, EnglishIsPreferredAndThenThePersonsOwn) {
    EXPECT_EQ(verdict_on("11-15 22-18", {.preferred = "pool"}), "english");
    EXPECT_EQ(verdict_on("c3-d4 f6-e5", {.preferred = "russian"}), "english");
    EXPECT_EQ(verdict_on(backward_capture), "russian");
    EXPECT_EQ(verdict_on(backward_capture, {.preferred = "brazilian"}), "brazilian");
    EXPECT_EQ(verdict_on(backward_capture, {.preferred = "pool"}), "pool");
    EXPECT_EQ(verdict_on(backward_capture, {.preferred = "czech"}), "russian");
}

TEST(PdnUnnamedRules, TheRulesOfAnEarlierGameComeNext) {
    const std::string text = std::string{"[GameType \"26\"] c3-d4 *\n"} + backward_capture;
    EXPECT_EQ(verdict_on(text), "brazilian");
    EXPECT_EQ(verdict_on(text, {.preferred = "russian"}), "russian");
}

TEST(PdnUnnamedRules, OnlyEnglishInNumbersGoesWithoutSaying) {
    const auto is_unsurprising = [](const char* text) {
        return read_pdn(text)->assumed_rules().is_unsurprising;
    };
    EXPECT_TRUE(is_unsurprising("11-15 22-18"));
    EXPECT_FALSE(is_unsurprising("c3-d4 f6-e5"));
    EXPECT_FALSE(is_unsurprising("[FEN \"W:Wc3:Bf6\"] *"));
    EXPECT_FALSE(is_unsurprising("32-28 19-23"));
}

TEST(PdnUnnamedRules, ThePersonOverrulesTheTrialButNotATag) {
    const auto file = read_pdn_under({"pool"}, "11-15 * [GameType \"25\"] c3-d4 * 32-28 19-23");
    EXPECT_EQ(file->summary(0).rules, "pool");
    EXPECT_EQ(file->summary(1).rules, "russian");
    EXPECT_THAT(games_of(file), ElementsAre("11-15", "c3-d4", HasSubstr("illegal")));
}

TEST(PdnUnnamedRules, AFaultyGameDoesNotChangeThemForTheRest) {
    // The extra game is legal as pool.
    EXPECT_EQ(verdict_on("[FEN \"B:W10,30:B15\"] 15x6 30-26 *\n" + unnamed_games("english", 4)),
              "english!");
    EXPECT_EQ(verdict_on("c3-d4 f6-f4 *\n" + unnamed_games("russian", 4)), "russian!");
    EXPECT_EQ(verdict_on(unnamed_games("italian", 4) + "22-19 11-19 *"), "italian!");
    EXPECT_EQ(verdict_on("[FEN \"W:W1:B9\"] *"), "english!");
}

TEST(PdnUnnamedRules, ASlipInAShortEnglishGameIsStillAFault) {
    // Spanish and Italian numbers lie otherwise on the board, which makes these legal there.
    for (const char* const text : {"11-15 22-18 9-13", "11-14", "21-17 9-13"}) {
        EXPECT_EQ(verdict_on(text), "english!") << text;
    }
    EXPECT_EQ(verdict_on("[FEN \"B:W10,30:B15\"] 15x6"), "pool");
}

TEST(PdnUnnamedRules, AShortGameShowsThemByAnExchangeItsTagsOrThePersonsOwnRules) {
    EXPECT_EQ(verdict_on("1. 10-14 23-19 2. 14x23 28x19"), "spanish");
    EXPECT_EQ(verdict_on("[Bianco \"A\"] 1. 22-18 12-16 2. 27-22 1-0"), "italian");
    EXPECT_EQ(verdict_on("1. 22-18 12-16", {.preferred = "italian"}), "italian");
}

TEST(PdnUnnamedRules, AFaultIsReportedInTheSquaresThatTheGameUses) {
    EXPECT_EQ(verdict_on("1. 32-28 19-23 2. 37-32"), "international!");
    EXPECT_EQ(verdict_on("1. c3-d4 f6-e5 2. a3-b4"), "russian!");
}

TEST(PdnUnnamedRules, APositionAloneCanShowThem) {
    EXPECT_EQ(verdict_on("[FEN \"W:W31-50:B1-20\"] *"), "international");
    EXPECT_EQ(verdict_on("[FEN \"W:Wa1,c3:Bh8\"] *"), "russian");
    EXPECT_EQ(verdict_on("[FEN \"W:W29:B1\"] *\n" + unnamed_games("czech", 4)), "czech");
}

TEST(PdnUnnamedRules, FilesOfSeveralKindsMayBeJoined) {
    std::string text;
    for (const char* const rules :
         {"english", "russian", "international", "italian", "english", "spanish", "russian"}) {
        text += unnamed_games(rules, 3) + "[GameType \"29\"] c3-d4 *\n";
    }
    EXPECT_EQ(verdict_on(text), "english russian international italian spanish");
    EXPECT_EQ(games_in(game().notation()->rewrite(*read_pdn(text))), games_in(text));
}

TEST(PdnUnnamedRules, AGameDoesNotTakeTheRulesOfTheTagsAfterIt) {
    // In English notation the first game has no move, so it seems to go on with the next tag.
    EXPECT_THAT(games_in("[Event \"a\"] c:d4\n\n[GameType \"26\"] c3-d4"),
                ElementsAre(::testing::_, "c3-d4"));
}

TEST(PdnUnnamedRules, AddingAGameOfOtherRulesLeavesTheRestAsTheyWere) {
    for (const Rules& rules : all_rules) {
        const std::string text = unnamed_games(rules.name, 2);
        const auto file = read_pdn(text);
        for (const char* const added : {"[GameType \"25\"] c3-d4", "[GameType \"20\"] 32-28"}) {
            std::vector<std::string> expected = games_of(file);
            expected.push_back(games_in(added).at(0));
            EXPECT_EQ(games_in(file->text_with(2, read_pdn(added)->transcript(0))), expected);
        }
    }
}

/// "russian 153 153 8730": the first game's rules, the games, the sound ones and their plies.
std::string totals_of(const Collection& file) {
    std::size_t sound = 0;
    std::size_t plies = 0;
    for (std::size_t index = 0; index < file.size(); ++index) {
        sound += file.summary(index).fault == nullptr ? 1U : 0U;
        plies += file.summary(index).plies;
    }
    return fmt::format("{} {} {} {}", file.summary(0).rules, file.size(), sound, plies);
}

TEST(PdnUnnamedRules, RealFilesReplayWithNoHelp) {
    const std::filesystem::path folder = testing::reference_path("draughts/pdn");
    if (!exists(folder)) {
        GTEST_SKIP() << folder << " is absent";
    }
    for (const auto& [name, totals] : std::vector<std::pair<std::string, std::string>>{
             {"international-cannes-2002", "international 50 50 5064"},
             {"international-nk-2003", "international 33 33 3268"},
             {"international-nk-annotated", "international 7 7 725"},
             {"../../pdn/files/international-dutch-1996", "international 13 13 1381"},
             {"../../pdn/files/international-wk-2003", "international 23 23 2381"},
             {"russian-abatsiev", "russian 198 198 9515"},
             {"russian-ussr-championship", "russian 153 153 8730"},
             {"russian-short-notation-1998", "russian 460 460 17346"},
             {"../../pdn/files/russian-czech-2000", "czech 40 40 1954"},
             {"italian-assoluto-2005", "italian 53 53 3227"},
             {"italian-partite", "italian 219 219 11824"},
             {"brazilian-lidraughts", "brazilian 25 25 1179"}}) {
        const auto file = read_pdn(testing::contents_of(folder / (name + ".pdn")));
        EXPECT_EQ(totals_of(*file), totals) << name;
        EXPECT_EQ(totals_of(*read_pdn(game().notation()->rewrite(*file))), totals) << name;
    }
    const std::string brazilian = testing::contents_of(folder / "brazilian-lidraughts.pdn");
    EXPECT_EQ(verdict_on(replaced(brazilian, "[GameType \"26\"]", "")), "brazilian");
    EXPECT_THAT(read_pdn(testing::contents_of(folder / "giveaway-lidraughts.pdn"))->diagnosis(),
                HasSubstr("giveaway"));
}

}  // namespace
}  // namespace parlor::checkers
