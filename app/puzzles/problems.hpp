#pragma once

#include <cstddef>
#include <stop_token>
#include <vector>

#include "app/puzzles/exercise.hpp"
#include "engine/core/collection.hpp"

namespace parlor::app {

/// Of a larger file, only so many problems are taken.
inline constexpr std::size_t most_problems = 2'000;

/// A file's games as problems, as docs/puzzles.md describes. A game that cannot be read or leaves
/// no move to find is left out. Throws InputError if that leaves none.
[[nodiscard]] ExerciseSet problems_in(const Collection& games);

struct FoundSolution {
    /// Both sides' best moves.
    std::vector<Move> moves{};
    /// The problem is to win, but the search saw no clear win.
    bool is_doubtful = false;
};

/// For a problem that comes without a solution. The match must not be over.
[[nodiscard]] FoundSolution find_solution(Analyst& analyst, Match match, const Problem& problem,
                                          const std::stop_token& stop);

}  // namespace parlor::app
