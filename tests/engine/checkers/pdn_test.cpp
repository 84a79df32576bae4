#include <gmock/gmock.h>

#include "tests/engine/checkers/pdn_support.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/play.hpp"
#include "tests/support/transcripts.hpp"

namespace parlor::checkers {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string sample_pdn() {
    return testing::contents_of(testing::source_path("tests/samples/games.pdn"));
}

TEST(Pdn, WritesTagsMovesAndResult) {
    Transcript transcript =
        Transcript::of(testing::match_of(game(), "W:W26,27:B14", "27-23 14-18 23x14"));
    transcript.tags = {{"Black", "A \"B\""}, {"White", "C\\"}, {"Result", "?"}, {"My tag", ""}};
    EXPECT_EQ(write_pdn(transcript),
              "[Black \"A \\\"B\\\"\"]\n[White \"C\\\\\"]\n[My_tag \"\"]\n[Result \"0-1\"]\n"
              "[GameType \"21\"]\n[FEN \"W:W26,27:B14\"]\n\n1... 27-23 2. 14-18 23x14 0-1\n");
}

TEST(Pdn, ReadsTagsNotesAndVariations) {
    const auto file = read_pdn(sample_pdn());
    ASSERT_EQ(file->size(), 3U);
    EXPECT_EQ(file->summary(0).event, "Caf\u00E9 \"Le Pion\" evening");
    EXPECT_EQ(file->summary(1).second_player, "Bob");
    EXPECT_EQ(file->summary(1).result, Collection::Result::SecondWins);
    EXPECT_EQ(file->transcript(1).start->text(), "W:W23,27,K32:B10,14");

    const MoveTree tree = file->transcript(0).tree;
    const auto main_line = tree.main_line();
    EXPECT_EQ(tree.notes(MoveTree::root).comment, "Both sides know the line.");
    EXPECT_EQ(tree.notes(main_line.at(4)), (MoveTree::Notes{"The Old\nFourteenth.", "!"}));
    EXPECT_EQ(tree.notes(main_line.at(5)).mark, "$10");
    const MoveTree::Id variation = tree.children(main_line.at(3)).at(1);
    EXPECT_EQ(tree.notes(variation).preface, "Also played:");
    EXPECT_EQ(tree.depth(tree.children(variation).at(1)), 2);
    EXPECT_EQ(game().notation()->rewrite(*file), sample_pdn());
}

TEST(Pdn, ReadsBackExactlyWhatItWrote) {
    Random random{1};
    for (int round = 0; round < 400; ++round) {
        const StatePtr start =
            testing::match_of(game(), round % 2 == 0 ? "" : "W:WK1,K2,10,25:BK32,6,7,14,15,22")
                .state_at(0);
        const Transcript transcript = testing::random_transcript(game(), start, random);
        const std::string text = write_pdn(transcript);
        const auto file = read_pdn(text + text);
        ASSERT_EQ(file->size(), 2U) << text;
        ASSERT_EQ(file->summary(1).fault, nullptr) << text;
        ASSERT_TRUE(testing::same_game(file->transcript(1), transcript)) << text;
    }
}

TEST(Pdn, DamageByEditorsLeavesTheSameGames) {
    const std::string clean = replaced(sample_pdn(), "Old\nF", "Old F");
    const std::vector<std::pair<std::string, std::string>> changes{
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "\r\r\n"},
        {"\n", "\n\n"},
        {"\n", " \t\n  "},
        {"\n\n", ""},
        {"]\n[", "]["},
        {"\n\n[", "\n\uFEFF["},
        {"-", "\u2013"},
        {"-", " \u2014 "},
        {"-", "\u00AD-\u200B"},
        {"9-13", "9-\n13"},
        {"x1", "\u00D71"},
        {"1/2", "\u00BD"},
        {"... ", "\u2026\u00A0"},
        {"\"]", "\u201D]"},
        {"k \"", "k \u201C"},
        {"\\\"", "\""},
        {"Le Pion", "Le\nPion"},
        {"\u00E9", "\xE9"},
        {"[Event", "[ EVENT"},
        {"[FEN", "[fen"},
        {"[Result", "[Re\u00ADsult"},
        {"\"Bob\"", "Bob"},
        {"\"Ann\"", "'Ann'"},
        {"2. ", ""},
        {"4. ", "4."},
        {" 0-1\n", "\n"},
        {"[Result \"1-0\"]", ""},
        {"11x18x25", "11x25"},
        {"11x18x25", "11x18 7. 18x25"},
        {"11-15", "C3-d4"},
        {"14x23", "14-23"},
        {"x1", ":1"},
        {"x1", "\u04251"},
        {"[Event \"Caf", "Top 10-20 games, 1946-47\n25-12-2024\n[Event \"Caf"}};
    const auto expected = read_pdn(clean);
    for (const auto& [old, by] : changes) {
        SCOPED_TRACE(in_quotes(old) + " as " + in_quotes(by));
        ASSERT_THAT(clean, HasSubstr(old));
        const auto file = read_pdn(replaced(clean, old, by));
        ASSERT_EQ(file->size(), expected->size());
        for (std::size_t index = 0; index < file->size(); ++index) {
            EXPECT_EQ(file->summary(index).fault, nullptr);
            EXPECT_EQ(write_pdn(file->transcript(index)), write_pdn(expected->transcript(index)));
        }
    }
}

TEST(Pdn, ReadsABareListOfMoves) {
    for (const char* const text :
         {"11-15 22-18 15x22", "11-15, 22-18; 15x22.", "1) 11-15 22-18\n2) 15x22",
          "1\t11-15\t22-18\n2\t15x22", "My game: 11-15 22-18 15x22 and so on",
          "11-15 openings\n\n1.c3d4 f6e5? 2.d4:f6", "```\n11-15 22-18 15x22\n```"}) {
        SCOPED_TRACE(text);
        EXPECT_THAT(games_in(text), ElementsAre("11-15 22-18 15x22"));
    }
}

TEST(Pdn, FindsWhereGamesEndWithoutResults) {
    EXPECT_THAT(games_in("1. 11-15 22-18 2. 15x22\n1. 9-13"),
                ElementsAre("11-15 22-18 15x22", "9-13"));
    EXPECT_THAT(games_in("11-15 1-0 9-13 * *\nPage 1 of 2"), ElementsAre("11-15", "9-13"));
    EXPECT_EQ(games_in("[FEN \"B:W30:B1\"]\n[FEN \"B:W30:B2\"]").size(), 2U);
    EXPECT_EQ(games_in(repeated("[Event \"a\"]\n[FEN \"B:W30:B1\"]\n", 3)).size(), 3U);
    EXPECT_EQ(games_in("[Event \"a\"][Result \"*\"][Event \"b\"] 11-15").size(), 1U);
}

TEST(Pdn, ANumberThatTouchesATagIsStillANumber) {
    EXPECT_THAT(games_in("9-13 2[Event \"a\"] 11-15"), ElementsAre("9-13", "11-15"));
}

TEST(Pdn, KeepsWhatOthersLeaveUnescaped) {
    const auto file =
        read_pdn("[Site \"C:\\new\\\"]\n[P1 \"A\"]\n11-15 {ends in \\} 1-0 {resigns}");
    const Transcript transcript = file->transcript(0);
    EXPECT_EQ(transcript.tag("Site"), "C:\\new\\");
    EXPECT_EQ(transcript.tag("Black"), "A");
    EXPECT_EQ(transcript.tree.notes(transcript.tree.line_end(MoveTree::root)).comment,
              "ends in \\ resigns");
}

TEST(Pdn, TheMovesThatFollowSettleAShortJump) {
    const std::string fen = "[FEN \"B:W6,7,14,15,31:B2\"] ";
    EXPECT_THAT(games_in(fen + "2x18 7-3"), ElementsAre("2x9x18 7-3"));
    EXPECT_THAT(games_in(fen + "2x18 31-27 (31-26) 18-22 6-1"),
                ElementsAre("2x11x18 31-27 18-22 6-1"));
    EXPECT_THAT(games_in(fen + "2x18 31-27"), ElementsAre(HasSubstr("ply 1: '2x18' is ambiguous")));
    EXPECT_THAT(games_in("[FEN \"B:W6,7,14,15,31:BK2\"] 2x2"), ElementsAre(StartsWith("2x")));
}

TEST(Pdn, AFaultyGameIsNamedAndSpoilsOnlyItself) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"11-15\n22-18 9-13 *",
         "11-15 22-18 | line 3 ply 3: '9-13' is illegal: Black must capture"},
        {"11-15 22-l8 *", "11-15 | line 2 ply 2: '22-l8' is not a move"},
        {"11-15 22-38", "11-15 | line 2 ply 2: '22-38' is not a move"},
        {"1. 11 15 *", " | line 2 ply 1: '11' is not a move"},
        {"c3-e5", " | line 2 ply 1: 'c3-e5' as '11-18' is illegal"},
        {"11-15 (11-14) 22-18", "11-15 22-18 | line 2 ply 1: in a variation, '11-14' is illegal"},
        {"(9-13) 11-15", "11-15 | line 2 ply 1: in a variation, there is no move before it"},
        {"11-15 (9-13 22-18 *", "11-15 | line 2 ply 2: a variation is never closed"},
        {"{oops 11-15 *", " | line 2 ply 1: a comment is never closed"},
        {"[White \"Cut sho\n*", " | line 2 ply 0: the tag '[White \"Cut sho' is never closed"},
        {"[FEN \"W:W1:B9\"] *", " | line 2 ply 0: bad FEN 'W:W1:B9': the White man on 1"},
        {"[GameType \"30,W\"] *", " | line 2 ply 0: GameType '30,W' is Turkish draughts"},
        {"[Variant \"Frisian\"] *", " | line 2 ply 0: Variant 'Frisian' is Frisian draughts"}};
    for (const auto& [text, report] : cases) {
        const std::string file = "[Event \"a\"]\n" + text + "\n[Site \"b\"]\n9-14 {fine} *";
        EXPECT_THAT(games_in(file), ElementsAre(StartsWith(report), "9-14"));
        EXPECT_THAT(game().notation()->rewrite(*read_pdn(file)), HasSubstr(text));
    }
}

TEST(Pdn, SaysWhenAFileIsAnotherKindOfDraughts) {
    const auto named = read_pdn("[GameType \"40\"] 32-28 *");
    EXPECT_THAT(named->diagnosis(), HasSubstr("is Frisian draughts"));
    EXPECT_THAT(testing::error_of([&] { return named->transcript(0); }), HasSubstr("Frisian"));
    EXPECT_THAT(read_pdn("37-57 * 38-58 * 9-13")->diagnosis(), HasSubstr("2 of the 3 games"));
    EXPECT_EQ(read_pdn("37-57 * 9-13")->diagnosis(), "");
}

TEST(Pdn, RefusesTextWithNoGame) {
    for (const char* const text : {"", "Dear Ann,\nsee you at 7.\n", "{a note} *"}) {
        EXPECT_THAT(testing::error_of([&] { return read_pdn(text); }), HasSubstr("no game"));
    }
}

TEST(Pdn, NestsVariationsTwoHundredDeepAndNoDeeper) {
    const auto nested = [](int depth) {
        return "11-15" + repeated(" (9-13", depth) + repeated(")", depth);
    };
    EXPECT_THAT(games_in(nested(200)), ElementsAre("11-15"));
    EXPECT_THAT(games_in(nested(201)), ElementsAre(HasSubstr("more than 200 deep")));
    EXPECT_THAT(games_in(nested(50'000)), ElementsAre(HasSubstr("more than 200 deep")));
}

TEST(Pdn, ALongGameGoesOnPastCountedDraws) {
    const auto file = read_pdn("[FEN \"B:WK32:BK1\"]" + repeated(" 1-5 32-28 5-1 28-32", 5000));
    EXPECT_EQ(read_pdn(write_pdn(file->transcript(0)))->summary(0).plies, 20'000U);
}

TEST(Pdn, FindsTheGamesThatReachedAPosition) {
    const auto file = read_pdn(
        "9-13 22-18 11-15 18x11 * 9-14 * 11-15 22-18 * 11-16 22-18 9-13 *"
        "9-13 22-18 11-16 24-20 * [FEN \"?\"] *");
    const Match match = testing::match_of(game(), "", "9-13 22-18 11-16");
    const auto visits = file->visits(match.state());
    ASSERT_EQ(visits.size(), 2U);
    EXPECT_EQ(std::tuple(visits[0].game, visits[0].ply, visits[0].next.has_value()),
              std::tuple(3U, 3U, false));
    EXPECT_EQ(visits[1].next, match.state().read_move("24-20"));
    EXPECT_EQ(file->visits(*match.state_at(0)).size(), 5U);
}

TEST(Pdn, ReplacingOrAddingAGameKeepsTheOthersText) {
    const auto file = read_pdn("Title\n11-15 22-99 {kept} * 9-13 * [Event \"no moves\"] % end");
    const Transcript added = Transcript::of(testing::match_of(game(), "", "10-14"));
    EXPECT_THAT(file->text_with(1, added), StartsWith("Title\n11-15 22-99 {kept} *"));
    EXPECT_THAT(games_in(file->text_with(1, added)), ElementsAre(HasSubstr("22-99"), "10-14", ""));
    EXPECT_THAT(games_in(file->text_with(3, added)),
                ElementsAre(HasSubstr("22-99"), "9-13", "", "10-14"));
}

TEST(Pdn, ReportsProgressAndStops) {
    const std::string text = repeated("11-15 *\n", 2000);
    std::vector<double> reports;
    const auto file =
        game().notation()->read(text, [&](double done) { reports.push_back(done); }, {});
    ASSERT_GT(reports.size(), 2U);
    EXPECT_TRUE(std::ranges::is_sorted(reports));
    EXPECT_EQ(reports.back(), 1);

    std::stop_source stop;
    const auto read_until_stopped = [&] {
        return game().notation()->read(
            text, [&](double /*done*/) { stop.request_stop(); }, stop.get_token());
    };
    EXPECT_THAT(testing::error_of(read_until_stopped), HasSubstr("stopped"));
}

/// What expected.tsv and illegal.tsv would say of a file.
std::string table_entry(const Collection& file) {
    std::size_t legal = 0;
    std::size_t plies = 0;
    std::string faults;
    for (std::size_t index = 0; index < file.size(); ++index) {
        if (const Collection::Summary summary = file.summary(index); summary.fault != nullptr) {
            faults += fmt::format(" {}@{}", index + 1, summary.fault->ply);
        } else {
            ++legal;
            plies += summary.plies;
        }
    }
    return fmt::format("{} {} {}{}", file.size(), legal, plies, faults);
}

TEST(Pdn, AgreesWithTheTablesOnRealFiles) {
    const std::filesystem::path folder = testing::reference_path("pdn");
    if (!exists(folder)) {
        GTEST_SKIP() << folder << " is absent";
    }
    for (const auto& row : testing::table_rows(folder / "expected.tsv")) {
        std::string expected = fmt::format("{} {} {}", row[1], row[2], row[3]);
        for (const auto& fault : testing::table_rows(folder / "illegal.tsv")) {
            expected += fault[0] == row[0] ? fmt::format(" {}@{}", fault[1], fault[2]) : "";
        }
        // The tables give up on two short jumps that the next move settles.
        if (row[0] == "tricks-traps-and-shots.pdn") {
            expected = "91 91 3017";
        }
        // The tables are for a reader of English rules alone.
        if (row[0].starts_with("international") || row[0].starts_with("russian")) {
            continue;
        }
        const auto file = read_pdn(testing::contents_of(folder / "files" / row[0]));
        EXPECT_EQ(table_entry(*file), expected) << row[0];
        EXPECT_EQ(table_entry(*read_pdn(game().notation()->rewrite(*file))), expected) << row[0];
    }
}

}  // namespace
}  // namespace parlor::checkers
