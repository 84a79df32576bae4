#include <gmock/gmock.h>

#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/prover.hpp"
#include "engine/checkers/tables/keeper.hpp"
#include "engine/checkers/tables/play.hpp"
#include "engine/checkers/tables/table_file.hpp"
#include "tests/engine/checkers/tables/sampling.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace parlor::checkers::endgame {
namespace {

Position position_under(const char* rules, const char* fen) {
    return read_position_under({rule_set_named(rules).value()}, fen);
}

TEST(RuleSetTables, AreBuiltInAndAgreeWithALookAhead) {
    const EndgameTables tables;
    for (const RuleSet set : std::span{all_rule_sets}.subspan(1)) {
        for (int pieces = 2; pieces <= 4; ++pieces) {
            for (const Split split : splits_of(pieces)) {
                expect_look_ahead_to_agree(tables, split, set, 500);
            }
        }
    }
}

TEST(RuleSetTables, AgreeWithTheDistances) {
    const EndgameTables tables;
    Random random{3};
    for (const char* const name : {"russian", "italian"}) {
        for (int sample = 0; sample < 5'000; ++sample) {
            const Position position =
                random_position(Split{3, 1}, random, rule_set_named(name).value());
            ASSERT_EQ(tables.verdict(position), verdict_of(distance_to_end(position)))
                << to_fen(position);
        }
    }
}

TEST(RuleSetTables, KnowThatThreeKingsBeatOneOnlyOnTheSmallBoardAndWithTheLongDiagonal) {
    const EndgameTables tables;
    const auto verdict = [&](const char* rules, const char* fen) {
        return tables.verdict(position_under(rules, fen));
    };
    EXPECT_EQ(verdict("russian", "W:WKa1,Kc1,Ke1:BKb8"), Verdict::Win);
    EXPECT_EQ(verdict("russian", "W:WKc1,Ke1,Kg1:BKh8"), Verdict::Draw);
    EXPECT_EQ(verdict("international", "W:WK46,K47,K48:BK1"), Verdict::Draw);
}

TEST(RuleSetTables, DoNotClaimAWinThatALimitOnTheEndingWouldDraw) {
    const EndgameTables tables;
    Root root = Root::of(match_at(position_under("russian", "W:WKa1,Kc1,Ke1:BKb8")));
    EXPECT_EQ(verdict_within_limits(tables, root), Verdict::Win);
    ASSERT_FALSE(root.endings.empty());
    root.endings.front().plies = 4;
    EXPECT_EQ(verdict_within_limits(tables, root), std::nullopt);
}

TEST(RuleSetTables, AreNotUsedWhereCapturesAreOptional) {
    Position position = position_under("russian", "W:WKa1,Kc1,Ke1:BKb8");
    position.variant.captures_are_optional = true;
    EXPECT_EQ(EndgameTables{}.verdict(position), std::nullopt);
    EXPECT_EQ(game().tables_under(position.variant.options()), nullptr);
}

TEST(RuleSetTables, LetTheEngineProveADrawAndFinishAWin) {
    const Match drawn = match_at(position_under("international", "W:WK46,K47,K48:BK1"));
    EXPECT_EQ(Prover{}.solve(drawn.state(), {.limits = {.nodes = 100}}).value().verdict,
              Verdict::Draw);

    Match won = match_at(position_under("russian", "W:WKa1,Kc1,Ke1:BKb8"));
    EXPECT_TRUE(Prover{}.solve(won.state(), {.limits = {.nodes = 1000}}).value().plies);
    ComputerPlayer player;
    while (!won.outcome()) {
        won.play(player.choose(won, {.limits = {.nodes = 50'000}}).move);
    }
    EXPECT_TRUE(position_of(won.state()).black.empty()) << to_fen(position_of(won.state()));
}

TEST(RuleSetTables, AreBuiltOnRequestInAFolderOfTheirOwn) {
    const testing::TemporaryFolder folder;
    EndgameKeeper keeper{{folder.path(), 2}};
    const EndgameTables built_in;
    Random random{1};
    for (const char* const name : {"international", "italian"}) {
        const RuleSet set = rule_set_named(name).value();
        ASSERT_TRUE(keeper.under(set).build({3}));
        EXPECT_EQ(keeper.under(set).survey(TableKeeper::Look::Thorough).at(1).status,
                  TableSet::Status::Ready);
        EXPECT_TRUE(exists(folder / name / "0m2k-0m1k.wdl"));
        for (int sample = 0; sample < 2'000; ++sample) {
            const Position position = random_position(3, random, set);
            ASSERT_EQ(keeper.tables()->verdict(position), built_in.verdict(position))
                << to_fen(position);
        }
        EXPECT_EQ(testing::error_of([&] { return keeper.under(set).build({6}); }),
                  "the tables go up to 5 pieces");
    }
    EXPECT_EQ(keeper.tables()->most_pieces(), 2);
}

TEST(RuleSetTables, OneOfAnotherRuleSetIsRefused) {
    const testing::TemporaryFolder folder;
    const Material material{{0, 2}, {0, 1}};
    const RuleSet russian = rule_set_named("russian").value();
    const std::filesystem::path samples = testing::source_path("tests/samples");
    EXPECT_EQ(table_error(samples, material, russian), std::nullopt);
    create_directory(folder / "russian");
    copy_file(samples / file_name(material), folder / file_name_under(material, russian));
    EXPECT_THAT(table_error(folder.path(), material, russian).value_or(""),
                ::testing::HasSubstr("it is another table"));
}

}  // namespace
}  // namespace parlor::checkers::endgame
