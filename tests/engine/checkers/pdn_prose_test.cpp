// Nothing that is read is dropped in silence.

#include <gmock/gmock.h>

#include "engine/checkers/pdn/written_game.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/random.hpp"
#include "tests/engine/checkers/pdn_support.hpp"
#include "tests/support/files.hpp"

namespace parlor::checkers {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string faulty_sample(const std::string& name) {
    return testing::contents_of(testing::source_path("tests/samples/faults") / name);
}

/// Each game's plies, and "!" if it has an error.
std::string plies_in(const std::string& text) {
    const auto file = read_pdn(text);
    std::string counts;
    for (std::size_t game = 0; game < file->size(); ++game) {
        counts += fmt::format("{}{}{}", game > 0 ? " " : "", file->summary(game).plies,
                              file->summary(game).fault != nullptr ? "!" : "");
    }
    return counts;
}

/// On one line.
std::string rewritten(const std::string& text) {
    return replaced(game().notation()->rewrite(*read_pdn(text)), "\n", " ");
}

TEST(PdnProse, ReadsTheFilesThatPeopleBrought) {
    struct Case {
        const char* file;
        const char* plies;
        const char* kept;
    };
    for (const auto& [name, plies, kept] : std::vector<Case>{
             {"colon-captures-dropped.pdn", "4", "2. 15x22 25x18"},
             {"cp1251-cyrillic-x-captures-dropped.pdn", "4", "2. 15x22 25x18"},
             {"space-separated-squares-read-as-no-moves.pdn", "0!", "11 15, 23 19"},
             {"semicolon-comment-adds-a-move.pdn", "3", "8-11 {22-17 is the usual reply}"},
             {"closing-remark-played-as-move.pdn", "12", "{White resigned, because 9-14 follows.}"},
             {"comments-in-round-brackets.pdn", "4 4",
              "{Ann likes this, though 8-11 now keeps Bob busy.}"},
             {"prose-notes-lost-on-save.pdn", "4", "23-19 {The usual reply, and a sound one.} 2."},
             {"draw-written-as-decimals.pdn", "2", "23-19 1/2-1/2"},
             {"result-tag-draw-word-lost.pdn", "2 2",
              R"(23-19 1/2-1/2  [Event "Club"] [Result "1/2-1/2"])"},
             {"setup-command-dropped.pdn", "2!", "/FEN"},
             {"unclosed-comment-swallows-next-game.pdn", "1! 2", "{oops"},
             {"star-before-move-splits-game.pdn", "12", "17-13 {*} 4. 15-18"},
             {"first-move-with-note-letter-skipped.txt", "12", "11-15 {A}"},
             {"black-white-labels-no-game.txt", "12", "{White:} 23-19"},
             {"spreadsheet-rows.csv", "12", "Move,Black,White"},
             {"book-columns.txt", "1!", "4-8"},
             {"two-bare-games-blank-line.txt", "12 12", "26-23 *"},
             {"variant-liverpool-taken-for-pool.pdn", "2", "Liverpool opening"},
             {"fen-with-algebraic-squares.pdn", "1", "15x22x29"},
             {"cp1252-taken-for-utf8.pdn", "4", "«CAFÉ» “OLÉ”"},
             {"utf16-file-with-utf8-game-appended.pdn", "4 0!", "One"}}) {
        EXPECT_EQ(plies_in(faulty_sample(name)), plies) << name;
        EXPECT_THAT(rewritten(faulty_sample(name)), HasSubstr(kept)) << name;
    }
}

TEST(PdnProse, AnErrorNamesItsCause) {
    EXPECT_THAT(games_in(faulty_sample("book-columns.txt")),
                ElementsAre(HasSubstr("down the columns")));
    EXPECT_THAT(games_in("1. 11-15 23-19   3. 4-8 17-13\n2. 8-11 22-17   4. 15-18 24-20"),
                ElementsAre(HasSubstr("down the columns")));
    EXPECT_THAT(games_in(faulty_sample("setup-command-dropped.pdn")),
                ElementsAre(HasSubstr("sets up a new position")));
    EXPECT_THAT(games_in(faulty_sample("utf16-file-with-utf8-game-appended.pdn")).back(),
                HasSubstr("line 7 ply 0: this part is not in the file's encoding"));
    EXPECT_THAT(games_in("11-15 {oops 23-19 8-11 {fine} 22-17"),
                ElementsAre(HasSubstr("never closed")));
}

TEST(PdnProse, AMoveThatIsOnlyMentionedIsNotPlayed) {
    for (const std::string remark : {"White resigned because of 4-8",
                                     "If 4-8 then 17-13 wins.",
                                     "Not 4-8 because it loses",
                                     "Threatens 4-8 17-13.",
                                     "White resigned. 4-8 follows.",
                                     "Black should have played 2. 4-8 17-13",
                                     "White resigned, because\n4-8 follows.",
                                     "; 4-8",
                                     "; 4-8 17-13 next",
                                     "# 4-8 is next",
                                     "// 4-8 17-13",
                                     "% 4-8",
                                     "(4-8 is next)",
                                     "(or 4-8)",
                                     "(after that (rarely) 4-8 wins)",
                                     "[see 4-8 in the book]",
                                     "White saw that after\n4-8 17-13 he loses a man.",
                                     "Resigns. If 4-8 17-13 15-18 wins",
                                     "threatening 4-8",
                                     "Also good: 4-8 17-13",
                                     "Drawn.\n\nNote A: 4-8 17-13 loses",
                                     "\nNotes\nA. 4-8 17-13",
                                     "\n(a) 4-8 is good\n(b) 22-18 loses",
                                     "\n4-8 would have followed.",
                                     "[4-8 is usual]",
                                     "\nA - 4-8 17-13 draws.",
                                     "\n(A) 4-8 is weak.",
                                     "-- 4-8 is weak",
                                     "Played on 25-12-2024 at 10:30 sharp",
                                     "25.11.2000",
                                     "0:05",
                                     "+0.25",
                                     "The score was 1-0 to Ann"}) {
        for (const char* const gap : {" ", "\n"}) {
            const std::string text = "[Event \"a\"] 1. 11-15 23-19 2. 8-11 22-17" + (gap + remark);
            EXPECT_EQ(plies_in(text), "4") << text;
            EXPECT_EQ(plies_in(text + "\n3. 9-13 17-14 *"), "6") << text;
        }
    }
}

TEST(PdnProse, AMoveAmongWordsIsPlayedWhereTheGameGoesOnFromIt) {
    for (const char* const text :
         {"11-15 best 23-19 forced 8-11 22-17", "11-15 Old Fourteenth 23-19 8-11 22-17",
          "11-15 and the usual reply is 23-19\n8-11 22-17",
          "1. 11-15 23-19 as all the books give it 2. 8-11 22-17 1-0",
          "11-15 23-19 A quiet start. 8-11 22-17",
          "Black plays 11-15.\nWhite plays 23-19.\nBlack plays 8-11.\nWhite plays 22-17.",
          "Ann: 11-15\nBob: 23-19\nAnn: 8-11\nBob: 22-17", "B 11-15 W 23-19 Black 8-11 White:22-17",
          "11-15 good\n23-19 also good\n8-11 fine\n22-17 best", "1;11-15;23-19\n2;8-11;22-17",
          "11-15 ; 23-19 ; 8-11 ; 22-17", "\"1\",\"11-15\",\"23-19\"\n\"2\",\"8-11\",\"22-17\"",
          "| 1 | 11-15 | 23-19 |\n| 2 | 8-11 | 22-17 |", "- **11-15** 23-19*\n- 8-11!* *22-17",
          "11\u219215 23 \u2192 19 8 to 11 22-17", "11-15 0:05 23-19 (0:12) 8-11 1:02:03 22-17",
          "11-15a 23-19(b) 8-11 {c {d} e} 22-17"}) {
        EXPECT_THAT(games_in(text), ElementsAre("11-15 23-19 8-11 22-17")) << text;
    }
}

TEST(PdnProse, WhatLooksLikeAMoveIsNamed) {
    for (const std::string move :
         {"8/11", "8_11", "8.11", "8,11", "8", "f2 g3", "then 8-13 22-17 4-8", "8 11", "811", "8-",
          "8-ll", "8:15", "A fine start. 8-13"}) {
        EXPECT_EQ(plies_in("[Event \"a\"] 11-15 23-19 " + move + " *"), "2!") << move;
    }
}

TEST(PdnProse, ARemarkThatCouldGoOnWithTheGameIsNamed) {
    EXPECT_THAT(read_pdn("1. 11-15 23-19\n2. 8-11 and White replied 22-17.")->doubts(),
                ElementsAre(HasSubstr("game 1, line 2: '22-17' was read as part of a remark")));
    EXPECT_THAT(read_pdn("1. 11-15 23-19 and 9-14 is weak.\n2. 8-11 as 9-14 is weak.")->doubts(),
                ElementsAre());
}

TEST(PdnProse, AClockIsNoCapture) {
    EXPECT_EQ(plies_in("1. 11-15 9:02 23-19 9:13 * 1. 11-15 23-19 2. 8-11 1:05 22-17 1:30 *"),
              "2 4");
    EXPECT_EQ(plies_in("11:15 23:19 8:11 22:17"), "4");
}

TEST(PdnProse, HeadingsAndReferencesStayAsTheyAre) {
    EXPECT_THAT(rewritten("1. 11-15 23-19 2. 8-11 {caf&#233;}\nGame 2\n1. 9-13"),
                HasSubstr("{caf&#233;} *  Game 2  ["));
    EXPECT_EQ(plies_in("Black: Smith\nBallot: 11-15 23-19\n1. 11-15 23-19 2. 8-11"), "3");
}

TEST(PdnProse, AVariationMayHaveWords) {
    EXPECT_THAT(rewritten("11-15 23-19 (a well known line is 22-18 15x22)"),
                HasSubstr("{a well known line is} 22-18 2. 15x22)"));
    EXPECT_THAT(rewritten("11-15 23-19 (22-18 15x22 25x18 is the Single Corner)"),
                HasSubstr("(1... 22-18 2. 15x22 25x18 {is the Single Corner})"));
}

TEST(PdnProse, FindsWhereBareGamesEnd) {
    EXPECT_EQ(
        plies_in("11-15 23-19 8-11 22-17\n11-15 22-18 15x22\n9-13 22-18 10-15 25-22 6-10 18-14"),
        "4 3 6");
    EXPECT_EQ(plies_in("Game 1: 11-15 23-19 8-11\nGame 2: 9-13 22-18 10-15 25-22 6-10 18-14"),
              "3 6");
    EXPECT_EQ(plies_in("11-15 23-19\n\n9-14 22-17\n\n5-9 17-13"), "6");
    EXPECT_EQ(plies_in("[Event \"a\"] 11-15 {oops 1-0 [Event \"b\"] 9-13 {fine} *"), "1! 1");
    EXPECT_EQ(plies_in("11-15 {This gives\n[FEN \"B:W30:B1\"]\nin the end} 23-19"), "2");
}

TEST(PdnProse, APositionOutsideATagIsTheStart) {
    for (const std::string setup :
         {"/FEN \"W:W27:B14\"/", "FEN: W:W27:B14", "White to play\nW:W27:B14."}) {
        EXPECT_THAT(games_in(setup + "\n27-23"), ElementsAre("27-23")) << setup;
    }
}

TEST(PdnProse, EveryResultIsKept) {
    EXPECT_THAT(rewritten("11-15 0,5-0,5"), HasSubstr("11-15 1/2-1/2"));
    EXPECT_THAT(rewritten("[Result \"White wins\"] 11-15"), HasSubstr("11-15 0-1"));
    EXPECT_EQ(rewritten("11-15 0-0"), "[Result \"0-0\"] [GameType \"21\"]  1. 11-15 0-0 ");
    EXPECT_THAT(rewritten("[Result \"Adjourned\"] 11-15 *"), HasSubstr("[Result \"Adjourned\"]"));
    EXPECT_THAT(rewritten("[Result \"1-0\"] 11-15 (9-13 1-1) 0-1 on time"),
                HasSubstr("11-15 {on time 0-1} (1. 9-13 {1-1}) 1-0"));
}

TEST(PdnProse, AVariantIsOtherRulesOnlyIfItNamesNothingElse) {
    EXPECT_EQ(plies_in("[Variant \"Italian opening\"] 9-14 * [Variant \"Italian (8x8)\"] 9-14 *"),
              "1 0!");
}

TEST(PdnProse, AGamePastTheLimitSpoilsOnlyItself) {
    const std::string next = "\n[Event \"b\"] 9-13";
    for (const std::string& body :
         {repeated("1-5 32-28 5-1 28-32 ", pdn::most_game_tokens / 4 + 1),
          '{' + std::string(pdn::most_game_megabytes << 20U, 'x') + '}'}) {
        EXPECT_THAT(games_in(fmt::format("[FEN \"B:WK32:BK1\"]\n{}{}", body, next)),
                    ElementsAre(HasSubstr("past the limit"), "9-13"));
    }
}

TEST(PdnProse, APlainGameIsAsciiWithNoVariationsAndLosesNoWord) {
    const Transcript transcript = read_pdn(
                                      "[Black \"Пётр \\\"P\\\"\"] 11-15! $14 {“Old” – yes} (9-13 "
                                      "{a (b)} (9-14)) 1... {Next} 23-19")
                                      ->transcript(0);
    EXPECT_EQ(game().notation()->write_plain(transcript),
              "[Black \"Petr 'P'\"]\n[Result \"*\"]\n[GameType \"21\"]\n\n"
              "1. 11-15! {$14 \"Old\" - yes (1. 9-13 a (b)) (1. 9-14) Next} 1... 23-19 *\n");
}

TEST(PdnProse, ProblemsWithNoMovesKeepTheirOwnTagsThoughTheseDiffer) {
    const auto file = read_pdn(
        "[Event \"A\"]\n[FEN \"W:W22:B6\"]\n\n"
        "[Event \"B\"]\n[Black \"Cy\"]\n[FEN \"W:W21:B5\"]\n");
    ASSERT_EQ(file->size(), 2U);
    EXPECT_EQ(file->summary(0).first_player, "");
    EXPECT_EQ(file->summary(1).event, "B");
}

TEST(PdnProse, APlainFileKeepsAFaultyGameApartAndTheTextAroundIt) {
    const std::string faulty = "[Event \"A\"]\n[FEN \"W:W1:B2\"]\n\n";
    const std::string plain = game().notation()->rewrite_plain(*read_pdn(
        "Турнир\n" + faulty + "[Event \"B\"] [Result \"ничья?\"] [FEN \"W:W21:B5\"] *\n" + faulty));
    EXPECT_THAT(plain, ::testing::StartsWith("Turnir\n"));
    EXPECT_EQ(plain, transliterated(plain));
    const auto again = read_pdn(plain);
    ASSERT_EQ(again->size(), 3U);
    EXPECT_EQ(again->summary(1).event, "B");
}

TEST(PdnProse, ABrokenMoveOfPoolInLettersIsExplainedInLetters) {
    const auto file = read_pdn(R"([GameType "23,W,8,8,A0,0"] 1. c3-c4 *)");
    ASSERT_NE(file->summary(0).fault, nullptr);
    EXPECT_THAT(file->summary(0).fault->cause, HasSubstr("from a1 to h8"));
}

/// Games with words, each used once, in every place and wrapping that a word may have.
class WordyFile {
public:
    WordyFile(Random& random, const Rules& rules, bool names_rules)
        : random_{random}, rules_{rules}, names_rules_{names_rules} {
        for (auto games = 1 + random.below(3); games > 0; --games) {
            add_game();
        }
    }

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

private:
    void maybe_add_remark() {
        constexpr auto wrappings = std::to_array<std::string_view>(
            {"@", "@ @,", "{@}", "(@ @)", "(@ ~ @)", "; @\n", "% @ {\n", "\n@ ~ @.\n", "\n\n@\n\n",
             "@:", "[@]", "\"@\"", "@ 1-0 @", "@) @}", "7 @", "@!"});
        while (random_.below(4) == 0) {
            add(wrappings.at(random_.below(wrappings.size())));
        }
    }

    void add(std::string_view pattern) {
        for (const char c : pattern) {
            if (c == '@') {
                words_.push_back(
                    fmt::format("{}{}q", random_.below(2) == 0 ? "word" : "слово", words_.size()));
            }
            const std::string other = c == '~' ? mentioned_move_ : std::string{c};
            text_ += c == '@' ? words_.back() : other;
        }
        text_ += random_.below(6) == 0 ? '\n' : ' ';
    }

    void add_game() {
        for (const char* const tag : {"[Event \"@\"]", "[Site \"@ @\"]", "[Result \"@\"]"}) {
            maybe_add_remark();
            add(random_.below(3) > 0 ? tag : "");
        }
        if (names_rules_) {
            add(fmt::format("[GameType \"{}\"]", rules_.game_type));
        }
        StatePtr state = start_;
        for (std::uint64_t ply = 0, plies = 2 + random_.below(12); ply < plies; ++ply) {
            maybe_add_remark();
            const Move move = state->nth_move(random_.below(state->move_count()));
            add(fmt::format("{}{}", ply % 2 == 0 ? fmt::format("\n{}. ", ply / 2 + 1) : "",
                            state->move_text(move)));
            state = state->after(move);
        }
        maybe_add_remark();
        add(random_.below(3) > 0 ? "1-0" : "");
        maybe_add_remark();
    }

    Random& random_;
    const Rules& rules_;
    bool names_rules_;
    StatePtr start_ = game().start({{"rules", rules_.name}});
    std::string mentioned_move_ = start_->move_text(start_->nth_move(1));
    std::string text_;
    std::vector<std::string> words_;
};

void expect_no_word_lost(const Rules& rules, bool names_rules, int rounds) {
    Random random{1};
    int sound_files = 0;
    for (int round = 0; round < rounds; ++round) {
        const WordyFile file{random, rules, names_rules};
        const auto games = read_pdn(file.text());
        std::string one_by_one;
        bool is_sound = true;
        for (std::size_t index = 0; index < games->size(); ++index) {
            is_sound = is_sound && games->summary(index).fault == nullptr;
            one_by_one += is_sound ? write_pdn(games->transcript_with_surroundings(index)) : "";
        }
        sound_files += is_sound ? 1 : 0;
        const std::string whole = game().notation()->rewrite(*games);
        for (const std::string& word : file.words()) {
            ASSERT_THAT(whole, HasSubstr(word)) << file.text();
            ASSERT_TRUE(!is_sound || one_by_one.find(word) != std::string::npos) << word << '\n'
                                                                                 << file.text();
        }
    }
    // A faulty game is copied as it is, which would prove little.
    EXPECT_GT(sound_files, rounds * 8 / 10);
}

TEST(PdnProse, ReadingAndWritingLosesNoWord) {
    expect_no_word_lost(all_rules.front(), false, 1000);
}

TEST(PdnProse, NoWordIsLostUnderAnyRules) {
    for (const Rules& rules : all_rules) {
        SCOPED_TRACE(rules.name);
        expect_no_word_lost(rules, true, 100);
        expect_no_word_lost(rules, false, 100);
    }
}

TEST(PdnProse, KeepsEveryRemarkOfARealFileWithRoundBrackets) {
    const auto path =
        testing::reference_path("draughts/pdn/english-computer-championship-2002.pdn");
    if (!exists(path)) {
        GTEST_SKIP() << path << " is absent";
    }
    const std::string text = testing::contents_of(path);
    const auto file = read_pdn(text);
    ASSERT_EQ(file->size(), 16U);
    std::size_t plies = 0;
    for (std::size_t index = 0; index < file->size(); ++index) {
        EXPECT_EQ(file->summary(index).fault, nullptr) << index;
        plies += file->summary(index).plies;
    }
    EXPECT_EQ(plies, 804U);
    const std::string written = game().notation()->rewrite(*file);
    for (auto open = text.find('('); open != std::string::npos; open = text.find('(', open + 1)) {
        EXPECT_THAT(written, HasSubstr(text.substr(open + 1, text.find(')', open) - open - 1)));
    }
}

}  // namespace
}  // namespace parlor::checkers
