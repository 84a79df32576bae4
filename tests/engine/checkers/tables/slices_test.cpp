#include <fstream>

#include <gmock/gmock.h>

#include "engine/checkers/tables/inventory.hpp"
#include "engine/checkers/tables/slices/slice_file.hpp"
#include "engine/checkers/tables/slices/slice_reader.hpp"
#include "engine/checkers/tables/slices/slice_solver.hpp"
#include "engine/draughts/position_text.hpp"
#include "tests/engine/checkers/tables/sampling.hpp"
#include "tests/support/files.hpp"

namespace parlor::checkers::endgame::slices_test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Every man is on its first square.
constexpr Slice sample_slice{{.men = 3}, {.men = 4}};

TEST(EndgameLanes, ATileIsTransposed) {
    Random random{1};
    Tile tile{};
    for (int bit = 0; bit < 5'000; ++bit) {
        tile[random.below(lane_bits)].set(random.below(lane_bits));
    }
    Tile turned = tile;
    transpose(turned);
    for (std::size_t row = 0; row < lane_bits; ++row) {
        for (std::size_t column = 0; column < lane_bits; ++column) {
            ASSERT_EQ(turned[column].has(row), tile[row].has(column));
        }
    }
}

TEST(EndgameSlices, CountThePublishedPositions) {
    EXPECT_EQ(position_count_of(sliced_split_of(7)), 19'055'258'760U);
    EXPECT_EQ(position_count_of(sliced_split_of(8)), 111'378'534'401U);
}

TEST(EndgameSlices, NoStepLeadsToOneThatIsSolvedLater) {
    Random random{2};
    for (const Split split : {sliced_split_of(7), sliced_split_of(8)}) {
        std::map<Slice, std::size_t> order;
        for (std::size_t index = 0; const Slice& slice : slices_of(split)) {
            order[slice] = order[slice.reversed()] = index++;
        }
        for (int sample = 0; sample < 2'000; ++sample) {
            const Position position = random_position(random.pick(both_turns(split)), random);
            const SlicePlace place = place_of(position);
            ASSERT_LT(place.bit, place.slice.size());
            for (const Route& route :
                 must_capture(position) ? RouteList{} : legal_routes(position)) {
                ASSERT_LE(order.at(place_of(position.after(route)).slice), order.at(place.slice));
            }
        }
    }
}

/// Keeps four pieces in files of slices, as the program does seven and eight.
class SlicedFourPieces : public ::testing::Test {
protected:
    void solve(const std::vector<Slice>& slices) const {
        // So small a cache makes it read back what it has written.
        SliceSolver solver{
            {.most_pieces_in_memory = 3, .folder = folder_.path(), .cache_bytes = 3'000'000}};
        solver.solve(Split{2, 1}, {});
        solver.solve(slices, {.threads = 2});
    }

    void expect_the_verdicts_of_the_distances(Split split) const {
        SliceReader reader{folder_.path(), {}};
        Random random{3};
        for (int sample = 0; sample < 10'000; ++sample) {
            const Position position = random_position(random.pick(both_turns(split)), random);
            ASSERT_TRUE(must_capture(position) ||
                        reader.verdict(position) == verdict_of(distance_to_end(position)))
                << to_fen(position);
        }
    }

    testing::TemporaryFolder folder_;
};

TEST_F(SlicedFourPieces, AgreeWithTheDistancesAfterABuildInTwoParts) {
    const Split split{3, 1};
    std::vector<Slice> first_half = slices_of(split);
    first_half.resize(first_half.size() / 2);
    solve(first_half);
    EXPECT_FALSE(has_last_slice(folder_.path(), split));

    const std::vector<Slice> rest = unsound_slices(folder_.path(), split, {});
    EXPECT_EQ(first_half.size() + rest.size(), slices_of(split).size());
    solve(rest);
    EXPECT_TRUE(has_last_slice(folder_.path(), split));
    expect_the_verdicts_of_the_distances(split);
}

TEST_F(SlicedFourPieces, ADamagedOneIsReportedOnceAndSolvedAgainAlone) {
    const Split split{2, 2};
    solve(slices_of(split));
    const Position position = read_position("B:W21,K32:B1,2");
    const Slice slice = place_of(position).slice;
    std::ofstream{folder_ / file_name(slice)} << "damaged";

    std::vector<std::string> reports;
    SliceReader reader{folder_.path(),
                       [&](const std::string& report) { reports.push_back(report); }};
    EXPECT_EQ(reader.verdict(position), std::nullopt);
    EXPECT_EQ(reader.verdict(read_position("B:W22,K32:B1,3")), std::nullopt);
    EXPECT_THAT(reports, ElementsAre(HasSubstr("2m0k00-1m1k00.wdl: it ")));
    EXPECT_EQ(reader.damage_reports(4), reports);

    const std::vector<Slice> unsound = unsound_slices(folder_.path(), split, {});
    EXPECT_THAT(unsound, ElementsAre(slice));
    solve(unsound);
    expect_the_verdicts_of_the_distances(split);
}

TEST(EndgameSliceFiles, TheSampleStillReads) {
    SliceReader reader{testing::source_path("tests/samples"), {}};
    EXPECT_EQ(reader.verdict(read_position("B:W29,30,31,32:B1,2,3")), Verdict::Loss);
    EXPECT_EQ(reader.verdict(read_position("W:W29,30,32:B1,2,3,4")), Verdict::Loss);
}

TEST(EndgameSliceFiles, AnyDamageIsRefusedByName) {
    const testing::TemporaryFolder folder;
    create_directory(folder / "7");
    const std::string sound =
        testing::contents_of(testing::source_path("tests/samples") / file_name(sample_slice));
    const auto fault_for = [&](const std::string& bytes, const Slice& slice) {
        std::ofstream{folder / file_name(slice), std::ios::binary} << bytes;
        return table_error(folder.path(), slice).value_or("(accepted)");
    };
    EXPECT_EQ(fault_for(sound, sample_slice), "(accepted)");
    std::vector<std::string> damaged{"", "not a table", sound.substr(0, sound.size() - 1),
                                     sound + "\n", sound + sound};
    for (std::size_t place = 0; place < sound.size(); ++place) {
        damaged.push_back(sound);
        damaged.back()[place] ^= 4;
    }
    for (const std::string& bytes : damaged) {
        EXPECT_THAT(fault_for(bytes, sample_slice), HasSubstr("3m0k00-4m0k00.wdl: it"));
    }
    EXPECT_THAT(fault_for(sound, sample_slice.reversed()), HasSubstr("it is another table"));
}

}  // namespace parlor::checkers::endgame::slices_test
