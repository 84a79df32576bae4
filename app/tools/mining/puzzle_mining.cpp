#include "app/tools/mining/puzzle_mining.hpp"

#include <algorithm>

#include "app/platform/files.hpp"
#include "app/puzzles/puzzle_list.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

using MinedPuzzles = std::vector<MinedPuzzle>;

MinedPuzzles read_mined_puzzles(const std::filesystem::path& file) {
    constexpr int max_megabytes = 64;
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        return {};
    }
    const std::string text = read_text_file(file, max_megabytes);
    try {
        return puzzles_from_table(text);
    } catch (const InputError& error) {
        throw InputError{"cannot add to {}: {}", file.string(), error.what()};
    }
}

using DifficultyCounts = std::array<std::size_t, difficulty_names.size()>;

DifficultyCounts counts_in(const MinedPuzzles& found) {
    DifficultyCounts counts{};
    for (const MinedPuzzle& mined : found) {
        ++counts.at(static_cast<std::size_t>(mined.puzzle.difficulty));
    }
    return counts;
}

/// The same moves in a slightly different setting are the same puzzle to whoever solves it, and so
/// is the same first move a little later in one game.
bool are_alike(const MinedPuzzle& one, const MinedPuzzle& other) {
    const auto first_move = [](const Puzzle& puzzle) { return words(puzzle.solution).at(0); };
    return one.puzzle.position == other.puzzle.position ||
           one.puzzle.solution == other.puzzle.solution ||
           (one.seed == other.seed && first_move(one.puzzle) == first_move(other.puzzle));
}

bool is_wanted(const MinedPuzzle& candidate, const MinedPuzzles& found, std::size_t each) {
    return counts_in(found).at(static_cast<std::size_t>(candidate.puzzle.difficulty)) < each &&
           std::ranges::none_of(
               found, [&](const auto& known) { return are_alike(known, candidate); });
}

void log_counts(std::ostream& log, const MinedPuzzles& found) {
    const DifficultyCounts counts = counts_in(found);
    std::string line = fmt::format("seed {}:", found.back().seed);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        line += fmt::format(" {} {}", counts.at(index), difficulty_names.at(index));
    }
    log << line << std::endl;
}

}  // namespace

void mine_puzzles(const PuzzleMiner& miner, const MiningPlan& plan, std::ostream& log) {
    MinedPuzzles found = read_mined_puzzles(plan.file);
    write_atomically(plan.file, to_table(found));
    const std::uint64_t first =
        found.empty() ? plan.seed : std::max(plan.seed, found.back().seed + 1);
    for (std::uint64_t seed = first;
         seed - plan.seed < plan.games && std::ranges::min(counts_in(found)) < plan.each; ++seed) {
        const std::size_t before = found.size();
        for (const Puzzle& puzzle : miner.prospect(seed)) {
            if (is_wanted({seed, puzzle}, found, plan.each) && miner.confirms(puzzle)) {
                found.push_back({seed, puzzle});
            }
        }
        if (found.size() > before) {
            write_atomically(plan.file, to_table(found));
            log_counts(log, found);
        }
    }
}

}  // namespace parlor::app
