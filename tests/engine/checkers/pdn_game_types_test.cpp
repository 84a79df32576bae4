// Games that name their rules.

#include <gmock/gmock.h>

#include "engine/draughts/rule_sets.hpp"
#include "tests/engine/checkers/pdn_support.hpp"
#include "tests/support/play.hpp"
#include "tests/support/transcripts.hpp"

namespace parlor::checkers {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

std::string with_game_type(std::string_view type, std::string_view rest) {
    return fmt::format("[GameType \"{}\"]\n{}\n", type, rest);
}

std::string written_again(std::string text) {
    return write_pdn(read_pdn(std::move(text))->transcript(0));
}

struct GameTypeExample {
    const char* rules;
    const char* number;
    const char* in_full;
    const char* moves;
    const char* first_wins;
    const char* draw;
};

constexpr auto game_type_examples = std::to_array<GameTypeExample>(
    {{"english", "21", "21,B,8,8,N1,0", "11-15 22-18 15x22", "1-0", "1/2-1/2"},
     {"international", "20", "20,W,10,10,N2,0", "32-28 19-23 28x19", "2-0", "1-1"},
     {"russian", "25", "25,W,8,8,A0,0", "c3-d4 f6-e5 d4:f6", "1-0", "1/2-1/2"},
     {"brazilian", "26", "26,W,8,8,A0,0", "c3-d4 f6-e5 d4xf6", "1-0", "1/2-1/2"},
     {"pool", "23", "23,B,8,8,N1,0", "11-15 22-18 15x22", "1-0", "1/2-1/2"},
     {"italian", "22", "22,W,8,8,N2,1", "22-19 11-14 19-15", "1-0", "1/2-1/2"},
     {"spanish", "24", "24,W,8,8,N1,1", "11-14 22-18 14-19", "1-0", "1/2-1/2"},
     {"czech", "29", "29,W,8,8,A0,0", "c3-d4 f6-e5 d4xf6", "1-0", "1/2-1/2"}});

TEST(PdnGameTypes, EachIsWrittenWithItsSquaresAndResults) {
    for (const GameTypeExample& example : game_type_examples) {
        Transcript transcript = Transcript::of(
            testing::match_of(game(), "", example.moves, {{"rules", example.rules}}));
        const auto moves = words(example.moves);
        for (const auto& [winner, result] :
             {std::pair{std::optional{Seat::First}, example.first_wins},
              std::pair{std::optional<Seat>{}, example.draw}}) {
            transcript.result = {winner, "So it ended."};
            EXPECT_EQ(write_pdn(transcript),
                      fmt::format("[Result \"{0}\"]\n[GameType \"{1}\"]\n\n1. {2} {3} 2. {4} {0}\n",
                                  result, example.number, moves[0], moves[1], moves[2]));
        }
    }
}

TEST(PdnGameTypes, AllAreReadFromOneFile) {
    std::string text;
    std::vector<std::string> expected;
    for (const GameTypeExample& example : game_type_examples) {
        for (const char* const type : {example.number, example.in_full}) {
            text += with_game_type(type, fmt::format(R"([White "W"][Black "B"] {} {})",
                                                     example.moves, example.first_wins));
            expected.emplace_back(example.moves);
        }
    }
    const auto file = read_pdn(text);
    ASSERT_EQ(games_of(file), expected);
    EXPECT_THAT(file->assumed_rules().names, ElementsAre());
    for (std::size_t index = 0; index < file->size(); ++index) {
        const Rules& rules = all_rules.at(index / 2);
        const Collection::Summary summary = file->summary(index);
        EXPECT_EQ(summary.rules, rules.name);
        EXPECT_EQ(summary.first_player, rules.first_mover == Side::White ? "W" : "B");
        EXPECT_EQ(summary.result, Collection::Result::FirstWins);
        // Pool and English start alike, but a game of one never reaches a position of the other.
        EXPECT_EQ(file->visits(*file->transcript(index).start).size(), 2U);
    }
}

TEST(PdnGameTypes, ReadsBackExactlyWhatItWrote) {
    Random random{1};
    for (const Rules& rules : all_rules) {
        for (int round = 0; round < 24; ++round) {
            const Options options{{"rules", rules.name},
                                  {"captures", round % 3 == 0 ? "optional" : "forced"}};
            StatePtr start = game().start(options);
            // Random play crowns kings, whose captures are the hardest to write.
            for (auto plies = round % 2 == 0 ? 0 : random.below(90); plies > 0 && !start->outcome();
                 --plies) {
                start = start->after(start->nth_move(random.below(start->move_count())));
            }
            const Transcript transcript = testing::random_transcript(game(), start, random);
            const std::string text = write_pdn(transcript);
            const auto file = read_pdn(text);
            ASSERT_EQ(file->summary(0).fault, nullptr) << text;
            ASSERT_TRUE(testing::same_game(file->transcript(0), transcript)) << text;
        }
    }
}

TEST(PdnGameTypes, OptionalCapturesHaveATag) {
    const std::string moves = "11-15 22-18 9-13";
    const std::string text =
        write_pdn(Transcript::of(testing::match_of(game(), "", moves, {{"captures", "optional"}})));
    EXPECT_THAT(text, HasSubstr("[GameType \"21\"]\n[Captures \"optional\"]\n"));
    EXPECT_THAT(games_in(text), ElementsAre(moves));
    EXPECT_THAT(games_in(replaced(text, "optional", "forced")),
                ElementsAre(HasSubstr("must capture")));
}

TEST(PdnGameTypes, ACaptureIsWrittenByItsEndsUnlessThoseFitTwo) {
    EXPECT_THAT(written_again(with_game_type("20", "[FEN \"W:W32:B28,19,1\"] 32x23x14")),
                EndsWith("1. 32x14 *\n"));
    const std::string two_ways = "[FEN \"W:Wd2:Bc3,e3,c5,e5,h8\"] ";
    EXPECT_THAT(written_again(with_game_type("29", two_ways + "d2xb4xd6")),
                EndsWith("1. d2xb4xd6 *\n"));
    EXPECT_THAT(games_in(with_game_type("29", two_ways + "d2xd6 e5-f4")),
                ElementsAre("d2xb4xd6 e5-f4"));
    EXPECT_THAT(games_in(with_game_type("29", two_ways + "d2xd6 *")),
                ElementsAre(HasSubstr("'d2xd6' is ambiguous")));
    EXPECT_THAT(games_in(with_game_type("29", two_ways + "d2xd6 h8-g7 1-0")),
                ElementsAre(HasSubstr("'d2xd6' is ambiguous")));
}

TEST(PdnGameTypes, AnAmbiguousCaptureThatEndsTheGameIsTakenAndReported) {
    const auto file = read_pdn(with_game_type("29", "[FEN \"W:Wd2:Bc3,e3,c5,e5,h8\"] d2xd6 1-0"));
    EXPECT_EQ(file->summary(0).fault, nullptr);
    EXPECT_THAT(file->doubts(), ElementsAre(HasSubstr("line 2: the last move, 'd2xd6', fits")));
    EXPECT_THAT(write_pdn(file->transcript(0)),
                AllOf(HasSubstr("d2xf4xd6"), HasSubstr("d2xb4xd6"), HasSubstr("Written as d2xd6")));
}

TEST(PdnGameTypes, ReadsRussianMovesInEveryForm) {
    for (const char* const text :
         {"1. cd4 fe5 2. df6 ge5", "1.cd4 fe5 2.d:f6 g:e5", "1. CD4 FE5 2. DF6 GE5",
          "c-d4 f-e5 dxf6 gxe5", "c3d4 f6e5 d4f6 g7e5", "1.C3-D4 F6-E5 2.D4:F6 G7:E5",
          "\u04413-d4 f6-\u04355 d4\u0445f6 g\u04355", "22-18 11-15 18x11 8x15"}) {
        EXPECT_THAT(games_in(with_game_type("25", text)), ElementsAre("c3-d4 f6-e5 d4:f6 g7:e5"))
            << text;
    }
}

TEST(PdnGameTypes, AShortMoveThatFailsSaysWhy) {
    const auto fault_in = [](std::string_view text) {
        return games_in(with_game_type("25", text)).at(0);
    };
    EXPECT_THAT(fault_in("1. ad4"), HasSubstr("'ad4' is illegal: White has no piece on that file"));
    EXPECT_THAT(fault_in("1. cd4 fe5 2. ab4"), HasSubstr("White must capture: d4:f6"));
    EXPECT_THAT(fault_in("1. cd5"), HasSubstr("not a move between dark squares"));
    EXPECT_THAT(fault_in("1. cd4 fe5 2. df ge5"), HasSubstr("'df' is not a move"));
    const std::string two_kings = "[FEN \"W:WKc1,Kc5:Bh8\"] ";
    EXPECT_THAT(fault_in(two_kings + "ce3 hg7"), HasSubstr("'ce3' is ambiguous"));
    EXPECT_EQ(fault_in(two_kings + "ce3 hg7 c1-b2"), "c5-e3 h8-g7 c1-b2");
}

TEST(PdnGameTypes, AFenInNumbersMayComeBeforeMovesInLetters) {
    EXPECT_THAT(written_again(with_game_type("25", "[FEN \"W:W29,K22:B1.\"] a1-b2")),
                HasSubstr("[FEN \"W:WKc3,a1:Bb8\"]"));
    EXPECT_THAT(games_in(with_game_type("99", "[FEN \"W:W50:B1:H0:F1\"] 50-44")),
                ElementsAre("50-44"));
}

TEST(PdnGameTypes, ReadsItalianTags) {
    const std::string tags = R"([Dati "Open"][Anno "2005"][BIANCO "Ada"][Nero "Bea"])";
    const auto file = read_pdn(tags + R"([Risultato "0-1"][Apertura "1"] 22-19 11-14 19-15 12x19)");
    EXPECT_EQ(write_pdn(file->transcript(0)),
              "[Event \"Open\"]\n[Date \"2005\"]\n[White \"Ada\"]\n[Black \"Bea\"]\n"
              "[Apertura \"1\"]\n[Result \"0-1\"]\n[GameType \"22\"]\n\n1. 22-19 11-14 2. 19-15 "
              "12x19 0-1\n");
    EXPECT_EQ(read_pdn("[Data \"7\"] 11-15")->transcript(0).tag("Data"), "7");
}

TEST(PdnGameTypes, ATagMayLackItsQuoteUnlessTheGameIsEnglishOrItIsAFen) {
    EXPECT_THAT(written_again("[Round \"1.1]\n" + with_game_type("25", "cd4")),
                HasSubstr("[Round \"1.1\"]"));
    for (const std::string& text : {with_game_type("21", "[Round \"1]\n11-15"),
                                    with_game_type("25", "[FEN \"W:Wc3:Bf6]\ncd4")}) {
        EXPECT_THAT(games_in(text), ElementsAre(HasSubstr("never closed")));
    }
}

TEST(PdnGameTypes, AResultIsTheFirstMoversUnlessItNamesASide) {
    using enum Collection::Result;
    for (const auto& [text, result] : std::vector<std::pair<std::string, Collection::Result>>{
             {"cd4 1:0", FirstWins},
             {"cd4 0-2", SecondWins},
             {"cd4 1/2:1/2", Draw},
             {"[Result \"White wins\"] cd4", FirstWins},
             {"[Result \"Black wins\"] cd4", SecondWins}}) {
        EXPECT_EQ(read_pdn(with_game_type("25", text))->summary(0).result, result) << text;
    }
}

TEST(PdnGameTypes, AScoreThatLooksLikeAMoveStaysAsATag) {
    const std::string text = with_game_type("20", "[Result \"4-6\"] 1. 32-28 4-6");
    EXPECT_THAT(games_in(text + text), ElementsAre("32-28", "32-28"));
    EXPECT_THAT(written_again(text), HasSubstr("[Result \"4-6\"]"));
}

TEST(PdnGameTypes, ReadsOtherNumberings) {
    for (const auto& [type, moves, usual] : std::vector<std::array<std::string, 3>>{
             {"20,W,10,10,N1,0", "32-28 19-23", "32-28 19-23"},
             {"28", "11-14 22-18", "11-14 22-18"},
             {"25,W,8,8,N1,0", "11-15 22-18", "c3-d4 f6-e5"},
             {"25,W,8,8,N0,0", "[FEN \"W:W1-2:BK32.\"] 1-5", "a1-b2"},
             {"24,W,8,8,N2,1", "22-19 11-15", "11-14 22-18"},
             {"24,W,8,8,N0,0", "11-14 22-18", "11-14 22-18"},
             // These two are in the usual numbers, whatever they say.
             {"22,W,8,8,N1,1", "22-19 11-14", "22-19 11-14"},
             {"21,W,8,8,N2,0", "11-15 22-18", "11-15 22-18"}}) {
        EXPECT_THAT(games_in(with_game_type(type, moves)), ElementsAre(usual)) << type;
    }
}

TEST(PdnGameTypes, PoolInLettersIsTheSameGameAndIsWrittenAsItWasRead) {
    const std::string text =
        "[White \"Ada\"]\n[Black \"Bea\"]\n[Result \"1-0\"]\n[GameType \"23,W,8,8,A0,0\"]\n"
        "[FEN \"W:WKa1,c1:Bd4,h6\"]\n\n1. a1xf6 h6-g5 2. f6xh4 1-0\n";
    const auto file = read_pdn(text);
    EXPECT_THAT(games_of(file), ElementsAre("4x22 21-17 22x13"));
    EXPECT_EQ(file->transcript(0).start->text(), "B:W15,21:B3,K4");
    EXPECT_EQ(file->summary(0).first_player, "Ada");
    EXPECT_EQ(file->transcript(0).tag("Black"), "Ada");
    EXPECT_EQ(written_again(text), replaced(text, "Ka1,c1", "c1,Ka1"));
    EXPECT_THAT(written_again("[Variant \"Pool\"][P1 \"Ada\"] c3-d4"),
                AllOf(HasSubstr("[White \"Ada\"]"), HasSubstr("1. c3-d4")));
}

TEST(PdnGameTypes, OtherGamesAreRefusedByName) {
    for (const auto& [tag, name] : std::vector<std::pair<std::string, std::string>>{
             {"GameType \"98\"", "giveaway"},
             {"GameType \"27,W,12,12,N2,0\"", "Canadian"},
             {"GameType \"0\"", "chess"},
             {"GameType \"77\"", "game type 77"},
             {"GameType \"25,W,10,8,A0,0\"", "on a board of 10\u00D78"},
             {"Variant \"Russian giveaway\"", "giveaway"},
             {R"(GameType "20"][Variant "Frysk!")", "Frysk"}}) {
        EXPECT_THAT(games_in(fmt::format("[{}] 32-28 * 9-13", tag)),
                    ElementsAre(AllOf(HasSubstr(name), HasSubstr("does not play")), "9-13"));
    }
}

TEST(PdnGameTypes, AnImpossiblePositionSaysWhy) {
    for (const auto& [type, fen, cause] : std::vector<std::array<std::string, 3>>{
             {"20", "W:W3:B20", "the White man on 3 stands on its crowning row"},
             {"20", "W:W30-50:B1", "White has 21 pieces, but a side has at most 20"},
             {"20", "W:W51:B1", "'51' is not a number from 1 to 50"},
             {"25", "W:Wa2:Bh8", "'a2' is not a dark square"},
             {"25", "W:Wc3:Bc3", "square c3 is named twice"},
             {"24", "W:W30:B20", "the White man on 30 stands on its crowning row"},
             {"23,W,8,8,A0,0", "W:Wb8:Bh6", "'B:Wh6:Bb8' in the usual notation: the Black man"}}) {
        EXPECT_THAT(games_in(with_game_type(type, "[FEN \"" + fen + "\"] *")),
                    ElementsAre(HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace parlor::checkers
