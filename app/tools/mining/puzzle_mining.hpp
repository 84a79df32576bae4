#pragma once

#include <cstdint>
#include <filesystem>
#include <ostream>

#include "engine/core/puzzle.hpp"

namespace parlor::app {

struct MiningPlan {
    std::filesystem::path file;
    /// Of the first game. Each game after it has the next.
    std::uint64_t seed = 1;
    /// It stops when every difficulty has this many, or after this many games.
    std::size_t each = 80;
    std::uint64_t games = 10'000;
};

/// Adds confirmed puzzles to the plan's file, and says in `log` how far it is. The file is written
/// after every game that gives a puzzle, and a run that is cut short and started again ends up with
/// the same file. Throws InputError, and changes nothing, if the file holds something else.
void mine_puzzles(const PuzzleMiner& miner, const MiningPlan& plan, std::ostream& log);

}  // namespace parlor::app
