#include "engine/checkers/tables/keeper.hpp"

#include <gmock/gmock.h>

#include "engine/checkers/computer_player.hpp"
#include "engine/checkers/game.hpp"
#include "engine/checkers/prover.hpp"
#include "engine/checkers/study/analyst.hpp"
#include "engine/checkers/tables/inventory.hpp"
#include "engine/checkers/tables/play.hpp"
#include "engine/checkers/tables/table_file.hpp"
#include "engine/draughts/position_text.hpp"
#include "tests/engine/checkers/tables/sampling.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/play.hpp"

namespace parlor::checkers::endgame {
namespace {

using ::testing::HasSubstr;
using Look = TableKeeper::Look;
using Status = TableSet::Status;

constexpr Material two_kings_to_one{{0, 2}, {0, 1}};

std::filesystem::path sample_table() {
    return testing::source_path("tests/samples") / file_name(two_kings_to_one);
}

/// Keeps three and four pieces in files, as the program does five and six.
struct SmallKeeper {
    testing::TemporaryFolder folder;
    EndgameKeeper keeper{{.built_in_pieces = 2}};
    std::vector<std::string> reports;

    SmallKeeper() {
        keeper.use_folder(folder / "tables",
                          [this](const std::string& fault) { reports.push_back(fault); });
    }

    [[nodiscard]] Status status(int pieces, Look look = Look::Glance) const {
        return keeper.survey(look).at(static_cast<std::size_t>(pieces - 2)).status;
    }
};

TEST(EndgameTables, CanBeGivenInPlaceOfTheProgramsOwn) {
    // The program's tables know that two kings each is a draw, and tables of two pieces do not.
    const auto small = std::make_shared<EndgameTables>(TableLocation{.built_in_pieces = 2});
    const Match match = testing::match_of(game(), "B:WK28,K32:BK1,K5");
    const Request request{.limits = {.nodes = 500}};
    EXPECT_EQ(Prover{}.solve(match.state(), request).value().verdict, Verdict::Draw);
    EXPECT_FALSE(Prover{small}.solve(match.state(), request));
    EXPECT_LT(ComputerPlayer{}.choose(match, request).nodes, 100U);
    EXPECT_GE(ComputerPlayer{small}.choose(match, request).nodes, 500U);
    const Move move = match.state().legal_moves().front();
    EXPECT_TRUE(make_analyst()->compare(match, move, 1, {}).played.is_known);
    EXPECT_FALSE(make_analyst_with(small)->compare(match, move, 1, {}).played.is_known);
}

TEST(EndgameFiles, TheSampleStillReads) {
    const RunTable table = read_table(sample_table().parent_path(), two_kings_to_one);
    Random random{9};
    for (int sample = 0; sample < 2'000; ++sample) {
        Position position = random_position(Split{2, 1}, random);
        position.kings = position.black | position.white;
        ASSERT_TRUE(must_capture(position) || table.at(number_in(two_kings_to_one, position)) ==
                                                  verdict_of(distance_to_end(position)))
            << to_fen(position);
    }
}

TEST(EndgameFiles, AnyDamageIsRefusedByName) {
    const testing::TemporaryFolder folder;
    const std::string sound = testing::contents_of(sample_table());
    const auto fault_for = [&](const std::string& bytes, const Material& material) {
        std::ofstream{folder / file_name(material), std::ios::binary} << bytes;
        return table_error(folder.path(), material).value_or("(accepted)");
    };
    std::vector<std::string> damaged{"", "not a table", sound.substr(0, sound.size() - 1),
                                     sound + "\n", sound + sound};
    for (std::size_t place = 0; place < sound.size(); place += 1 + place / 8) {
        damaged.push_back(sound);
        damaged.back()[place] ^= 4;
    }
    for (const std::string& bytes : damaged) {
        EXPECT_THAT(fault_for(bytes, two_kings_to_one), HasSubstr("0m2k-0m1k.wdl: it "));
    }
    EXPECT_THAT(fault_for(sound, {{0, 1}, {0, 2}}), HasSubstr("it is another table"));
}

TEST(EndgameKeeper, ReportsADamagedTableOnceAndRebuildsIt) {
    SmallKeeper small;
    ASSERT_TRUE(small.keeper.build({3}));
    std::ofstream{small.keeper.folder() / file_name(two_kings_to_one)} << "damaged";
    EXPECT_EQ(small.status(3), Status::Ready);
    EXPECT_EQ(small.status(3, Look::Thorough), Status::Damaged);

    const Position position = read_position("B:WK32:BK1,K2");
    EXPECT_EQ(small.keeper.tables()->verdict(position), std::nullopt);
    EXPECT_FALSE(keeping_moves(*small.keeper.tables(), position));
    EXPECT_THAT(small.reports, ::testing::ElementsAre(HasSubstr("0m2k-0m1k.wdl")));
    EXPECT_EQ(small.status(3), Status::Damaged);

    ASSERT_TRUE(small.keeper.build({3}));
    EXPECT_EQ(small.status(3), Status::Ready);
    EXPECT_EQ(small.keeper.tables()->verdict(position), Verdict::Win);
}

TEST(EndgameKeeper, UsesTheTablesThatWereFinishedBeforeABuildFailed) {
    SmallKeeper small;
    EXPECT_EQ(small.keeper.tables()->most_pieces(), 2);
    const auto fail_at_four_pieces = [](const TableProgress& now) {
        if (now.stage == "2 against 2") {
            throw std::runtime_error{"the disk is full"};
        }
    };
    EXPECT_THROW(small.keeper.build({4, 1, {}, fail_at_four_pieces}), std::runtime_error);
    EXPECT_EQ(small.keeper.tables()->most_pieces(), 3);
}

TEST(EndgameKeeper, GoesOnAfterAStopAndAgreesWithTheDistances) {
    SmallKeeper small;
    const auto before = small.keeper.tables();
    EXPECT_EQ(small.status(4), Status::Absent);

    std::stop_source source;
    const auto stop_at_the_last_stage = [&](const TableProgress& now) {
        if (now.stage == "3 against 1") {
            source.request_stop();
        }
    };
    EXPECT_FALSE(small.keeper.build({4, 1, source.get_token(), stop_at_the_last_stage}));
    EXPECT_EQ(small.status(4), Status::Unfinished);
    EXPECT_EQ(small.keeper.tables()->most_pieces(), 3);

    TableProgress last;
    const auto watch = [&](const TableProgress& now) {
        EXPECT_NE(now.stage, "2 against 2");
        last = now;
    };
    EXPECT_TRUE(small.keeper.build({4, 2, {}, watch}));
    EXPECT_GT(last.fraction, 0.5);
    EXPECT_EQ(small.status(4, Look::Thorough), Status::Ready);
    EXPECT_EQ(before->most_pieces(), 2);

    const auto tables = small.keeper.tables();
    Random random{2};
    for (int sample = 0; sample < 10'000; ++sample) {
        const Position position = random_position(3 + sample % 2, random);
        ASSERT_EQ(tables->verdict(position), verdict_of(distance_to_end(position)))
            << to_fen(position);
    }
}

TEST(EndgameKeeper, SaysWhyItCannotWrite) {
    EndgameKeeper keeper;
    const auto error = [&] { return testing::error_of([&] { return keeper.build({5}); }); };
    EXPECT_THAT(error(), HasSubstr("no home folder"));
    keeper.use_folder(sample_table() / "inside", {});
    EXPECT_THAT(error(), HasSubstr("cannot make the folder"));
}

TEST(EndgameKeeper, BuiltTablesAgreeWithALookAhead) {
    const char* const folder = std::getenv("PARLOR_TABLES");
    if (folder == nullptr) {
        GTEST_SKIP() << "PARLOR_TABLES names no folder of built tables";
    }
    const EndgameTables tables{{folder}};
    ASSERT_GE(tables.most_pieces(), 5);
    for (const RuleSet set : all_rule_sets) {
        for (int pieces = 5; pieces <= tables.most_pieces_under({set}); ++pieces) {
            for (const Split split : stored_splits(pieces)) {
                expect_look_ahead_to_agree(tables, split, set, 1'000'000);
            }
        }
    }
}

}  // namespace
}  // namespace parlor::checkers::endgame
