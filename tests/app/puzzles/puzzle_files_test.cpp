#include <set>
#include <sstream>
#include <thread>

#include <gmock/gmock.h>

#include "app/catalog/catalog.hpp"
#include "app/platform/files.hpp"
#include "app/puzzles/puzzle_list.hpp"
#include "app/puzzles/puzzle_progress.hpp"
#include "app/tools/mining/puzzle_mining.hpp"
#include "engine/checkers/state.hpp"
#include "engine/checkers/study/study_search.hpp"
#include "engine/core/error.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"

namespace parlor {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const Game& puzzled_game() {
    return find_game(catalog(), "checkers").game();
}

TEST(BuiltInPuzzles, AreManyDifferentAndEndWithTheSolverAhead) {
    const auto puzzles = built_in_puzzles(puzzled_game());
    std::set<std::string> positions;
    std::map<Difficulty, int> counts;
    for (const auto& [seed, puzzle] : puzzles) {
        const Match match = testing::match_of(puzzled_game(), puzzle.position, puzzle.solution);
        const checkers::Position start = checkers::position_of(*match.state_at(0));
        const checkers::Position end = checkers::position_of(match.state());
        EXPECT_FALSE(must_capture(start));
        EXPECT_LE(start.pieces(start.mover).size(), start.pieces(other(start.mover)).size());
        EXPECT_GT(end.pieces(start.mover).size(), end.pieces(other(start.mover)).size());
        positions.insert(puzzle.position);
        ++counts[puzzle.difficulty];
    }
    EXPECT_EQ(positions.size(), puzzles.size());
    EXPECT_EQ(counts.size(), difficulty_names.size());
    EXPECT_THAT(counts, ::testing::Each(::testing::Pair(::testing::_, ::testing::Ge(75))));
}

TEST(BuiltInPuzzles, HaveOneWinningMoveInASample) {
    const auto puzzles = built_in_puzzles(puzzled_game());
    for (std::size_t index = 0; index < puzzles.size(); index += 40) {
        const Puzzle& puzzle = puzzles[index].puzzle;
        Match match = testing::match_of(puzzled_game(), puzzle.position, puzzle.solution);
        match.go_to(0);
        const auto root = checkers::Root::of(match);
        const checkers::Route key = checkers::to_route(match.move_at(0));
        checkers::StudySearch examiner{40'000};
        EXPECT_GE(examiner.judge(root, key).score, 90) << puzzle.position;
        EXPECT_LE(examiner.best_of(root, without(legal_routes(root.position), key)).score, 55)
            << puzzle.position;
    }
}

/// Every game offers a puzzle that is always the same, an unsound one, and one of its own.
class StagedMiner final : public PuzzleMiner {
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

TEST(PuzzleMine, ResumesToTheSameFileWithoutDuplicates) {
    const testing::TemporaryFolder folder;
    std::ostringstream log;
    mine_puzzles(StagedMiner{}, {.file = folder / "whole", .each = 2}, log);
    mine_puzzles(StagedMiner{}, {.file = folder / "parts", .each = 2, .games = 3}, log);
    EXPECT_EQ(puzzles_from_table(testing::contents_of(folder / "parts")).size(), 4);
    mine_puzzles(StagedMiner{}, {.file = folder / "parts", .each = 2}, log);

    const std::string table = testing::contents_of(folder / "whole");
    EXPECT_EQ(testing::contents_of(folder / "parts"), table);
    EXPECT_EQ(puzzles_from_table(table).size(), 8);
    EXPECT_THAT(table, ::testing::Not(HasSubstr("unsound")));
}

TEST(PuzzleMine, ReadsATableSavedOnWindows) {
    const testing::TemporaryFolder folder;
    write_atomically(
        folder / "table",
        "\uFEFFseed\tdifficulty\tposition\tsolution\tmoral\r\n7\thard\there\ta b\tWell.\r\n");
    const auto puzzles = puzzles_from_table(read_text_file(folder / "table", 1));
    ASSERT_EQ(puzzles.size(), 1);
    EXPECT_EQ(puzzles.front().puzzle.moral, "Well.");
}

TEST(PuzzleMine, LeavesAnotherKindOfFileAlone) {
    const testing::TemporaryFolder folder;
    std::ostringstream log;
    write_atomically(folder / "notes", "my notes\n");
    EXPECT_THAT([&] { mine_puzzles(StagedMiner{}, {.file = folder / "notes"}, log); },
                ThrowsMessage<InputError>(HasSubstr("line 1")));
    EXPECT_EQ(testing::contents_of(folder / "notes"), "my notes\n");
}

std::string sample_progress() {
    return testing::contents_of(testing::source_path("tests/samples/puzzles-1.json"));
}

TEST(PuzzleProgress, ReadsAndWritesTheSample) {
    const PuzzleProgress progress = progress_from_json(sample_progress(), puzzled_game());
    EXPECT_EQ(progress.solved.size(), 1);
    EXPECT_EQ(progress.mistakes.size(), 1);
    EXPECT_EQ(to_json(progress), sample_progress());
}

TEST(PuzzleProgress, SetsADamagedFileAsideAndLeavesANewerOne) {
    const testing::TemporaryFolder data;
    const ProgressFile file{data.path(), puzzled_game()};
    const auto path = data / "puzzles/checkers.json";
    std::string warning;
    const auto solve_over = [&](const std::string& contents) {
        StoredFile{path}.store(contents);
        file.update([](PuzzleProgress& progress) { progress.solved.insert("new"); },
                    [&](const std::string& message) { warning = message; });
    };
    std::string illegal = sample_progress();
    solve_over(illegal.replace(illegal.find("29-25"), 5, "29-21"));
    EXPECT_THAT(warning, ::testing::AllOf(HasSubstr("set aside"), HasSubstr("mistake 1")));
    EXPECT_THAT(file.load({}).solved, ::testing::ElementsAre("new"));

    const std::string newer = R"({"format": "parlor-puzzles", "version": 2})";
    solve_over(newer);
    EXPECT_THAT(warning, HasSubstr("newer"));
    EXPECT_EQ(testing::contents_of(path), newer);
}

TEST(PuzzleProgress, TwoWritersLoseNothing) {
    const testing::TemporaryFolder data;
    const ProgressFile file{data.path(), puzzled_game()};
    const auto solve_ten = [&](int first) {
        for (int number = first; number < first + 10; ++number) {
            file.update([=](PuzzleProgress& each) { each.solved.insert(std::to_string(number)); },
                        {});
        }
    };
    {
        const std::jthread other{solve_ten, 0};
        solve_ten(10);
    }
    EXPECT_EQ(file.load({}).solved.size(), 20);
}

}  // namespace
}  // namespace parlor
