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

/// Both sides' best moves, for a problem that comes without a solution. The match must not be over.
[[nodiscard]] std::vector<Move> find_solution(Analyst& analyst, Match match,
                                              const std::stop_token& stop);

}  // namespace parlor::app
