#include "app/puzzles/puzzle_list.hpp"

#include <algorithm>

#include "app/session/record.hpp"
#include "assets/embedded.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view puzzle_columns = "seed\tdifficulty\tposition\tsolution\tmoral";

MinedPuzzle read_puzzle_row(std::string_view row) {
    const auto fields = split(row, '\t');
    if (const std::size_t wanted = split(puzzle_columns, '\t').size(); fields.size() != wanted) {
        throw InputError{tr_plural("it has {count} column, not {wanted}",
                                   "it has {count} columns, not {wanted}", fields.size(),
                                   {{"wanted", wanted}})};
    }
    const auto name = std::ranges::find(difficulty_names, fields[1]);
    if (name == difficulty_names.end()) {
        throw InputError{tr("{text} is not a difficulty", {{"text", in_quotes(fields[1])}})};
    }
    return {read_seed(fields[0]),
            {.position = std::string{fields[2]},
             .solution = std::string{fields[3]},
             .difficulty = static_cast<Difficulty>(name - difficulty_names.begin()),
             .moral = std::string{fields[4]}}};
}

}  // namespace

std::string to_table(std::span<const MinedPuzzle> puzzles) {
    std::string text = fmt::format("{}\n", puzzle_columns);
    for (const auto& [seed, puzzle] : puzzles) {
        text += fmt::format("{}\t{}\t{}\t{}\t{}\n", seed,
                            difficulty_names.at(static_cast<std::size_t>(puzzle.difficulty)),
                            puzzle.position, puzzle.solution, puzzle.moral);
    }
    return text;
}

std::vector<MinedPuzzle> puzzles_from_table(std::string_view text) {
    const auto rows = split(text, '\n');
    if (rows.empty() || rows.front() != puzzle_columns) {
        throw InputError{tr("line 1 is not the heading of a table of puzzles")};
    }
    std::vector<MinedPuzzle> puzzles;
    for (std::size_t index = 1; index < rows.size(); ++index) {
        try {
            if (!rows[index].empty()) {
                puzzles.push_back(read_puzzle_row(rows[index]));
            }
        } catch (const InputError& error) {
            throw InputError{
                tr("line {line}: {cause}", {{"line", index + 1}, {"cause", error.what()}})};
        }
    }
    return puzzles;
}

std::vector<MinedPuzzle> built_in_puzzles(const GameKind& kind) {
    const auto table = find_embedded_file(fmt::format("puzzles/{}.tsv", kind.name()));
    return table ? puzzles_from_table(*table) : std::vector<MinedPuzzle>{};
}

}  // namespace parlor::app
