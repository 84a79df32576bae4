#include "app/tools/mining/puzzle_mining.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "app/platform/files.hpp"
#include "app/puzzles/puzzle_list.hpp"
#include "engine/core/error.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"

namespace parlor {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// Every game offers a puzzle that is always the same, an unsound one, and one of its own.
class FakeMiner final : public PuzzleMiner {
public:
    [[nodiscard]] std::vector<Puzzle> prospect(std::uint64_t seed) const override {
        const std::string own = std::to_string(seed);
        return {{"same", "a b"},
                {"unsound", "c d"},
                {own, own + " e", static_cast<Difficulty>(seed % 4), "Won."}};
    }
    [[nodiscard]] bool confirms(const Puzzle& puzzle) const override {
        return puzzle.position != "unsound";
    }
};

TEST(PuzzleMining, ResumesToTheSameFileWithoutDuplicates) {
    const testing::TemporaryFolder folder;
    std::ostringstream log;
    mine_puzzles(FakeMiner{}, {.file = folder / "whole", .each = 2}, log);
    mine_puzzles(FakeMiner{}, {.file = folder / "parts", .each = 2, .games = 3}, log);
    EXPECT_EQ(puzzles_from_table(testing::contents_of(folder / "parts")).size(), 4);
    mine_puzzles(FakeMiner{}, {.file = folder / "parts", .each = 2}, log);

    const std::string table = testing::contents_of(folder / "whole");
    EXPECT_EQ(testing::contents_of(folder / "parts"), table);
    EXPECT_EQ(puzzles_from_table(table).size(), 8);
    EXPECT_THAT(table, ::testing::Not(HasSubstr("unsound")));
}

TEST(PuzzleMining, ReadsATableSavedOnWindows) {
    const testing::TemporaryFolder folder;
    write_atomically(
        folder / "table",
        "\uFEFFseed\tdifficulty\tposition\tsolution\tmoral\r\n7\thard\there\ta b\tWell.\r\n");
    const auto puzzles = puzzles_from_table(read_text_file(folder / "table", 1));
    ASSERT_EQ(puzzles.size(), 1);
    EXPECT_EQ(puzzles.front().puzzle.moral, "Well.");
}

TEST(PuzzleMining, LeavesAnotherKindOfFileAlone) {
    const testing::TemporaryFolder folder;
    std::ostringstream log;
    write_atomically(folder / "notes", "my notes\n");
    EXPECT_THAT([&] { mine_puzzles(FakeMiner{}, {.file = folder / "notes"}, log); },
                ThrowsMessage<InputError>(HasSubstr("line 1")));
    EXPECT_EQ(testing::contents_of(folder / "notes"), "my notes\n");
}

}  // namespace
}  // namespace parlor
