#include <set>
#include <thread>

#include <gmock/gmock.h>

#include "app/catalog/catalog.hpp"
#include "app/puzzles/puzzle_list.hpp"
#include "app/puzzles/puzzle_progress.hpp"
#include "engine/checkers/study/study_search.hpp"
#include "engine/draughts/state.hpp"
#include "tests/support/files.hpp"
#include "tests/support/namespaces.hpp"
#include "tests/support/play.hpp"

namespace parlor {
namespace {

using ::testing::HasSubstr;

const Game& game_with_puzzles() {
    return find_game(catalog(), "checkers").game();
}

/// A rule set, and how many puzzles it has at least at each difficulty.
class BuiltInPuzzles : public ::testing::TestWithParam<std::pair<const char*, int>> {
protected:
    static GameKind kind() { return GameKind{catalog().front(), {{"rules", GetParam().first}}}; }
    static Match solved(const Puzzle& puzzle) {
        return testing::match_of(game_with_puzzles(), puzzle.position, puzzle.solution,
                                 kind().options());
    }
};

INSTANTIATE_TEST_SUITE_P(RuleSets, BuiltInPuzzles,
                         ::testing::Values(std::pair{"english", 75}, std::pair{"international", 25},
                                           std::pair{"russian", 25}));

TEST_P(BuiltInPuzzles, AreManyDifferentAndEndWithTheSolverAhead) {
    const auto puzzles = built_in_puzzles(kind());
    std::set<std::string> positions;
    std::map<Difficulty, int> counts;
    for (const auto& [seed, puzzle] : puzzles) {
        const Match match = solved(puzzle);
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
    EXPECT_THAT(counts,
                ::testing::Each(::testing::Pair(::testing::_, ::testing::Ge(GetParam().second))));
}

TEST_P(BuiltInPuzzles, HaveOneWinningMoveInASample) {
    const auto puzzles = built_in_puzzles(kind());
    for (std::size_t index = 0; index < puzzles.size(); index += 40) {
        const Puzzle& puzzle = puzzles[index].puzzle;
        Match match = solved(puzzle);
        match.go_to(0);
        const auto root = checkers::Root::of(match);
        const checkers::Route key = checkers::to_route(match.move_at(0));
        checkers::StudySearch search{40'000};
        EXPECT_GE(search.judge(root, key).score, 90) << puzzle.position;
        EXPECT_LE(search.best_of(root, without(legal_routes(root.position), key)).score, 55)
            << puzzle.position;
    }
}

std::string sample_progress() {
    return testing::contents_of(testing::source_path("tests/samples/puzzles-1.json"));
}

TEST(PuzzleProgress, ReadsAndWritesTheSample) {
    const PuzzleProgress progress = progress_from_json(sample_progress(), game_with_puzzles());
    EXPECT_EQ(progress.solved.size(), 1);
    EXPECT_EQ(progress.mistakes.size(), 1);
    EXPECT_EQ(to_json(progress), sample_progress());
}

TEST(PuzzleProgress, SetsADamagedFileAsideAndLeavesANewerOne) {
    const testing::TemporaryFolder data;
    const ProgressFile file{data.path(), GameKind{catalog().front()}};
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
    const ProgressFile file{data.path(), GameKind{catalog().front()}};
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
