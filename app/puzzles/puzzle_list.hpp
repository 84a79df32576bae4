#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/game_kind.hpp"
#include "engine/core/puzzle.hpp"

// The table of puzzles that `parlor mine` writes. docs/puzzles.md describes it.
namespace parlor::app {

struct MinedPuzzle {
    /// Of the game that it came from.
    std::uint64_t seed = 0;
    Puzzle puzzle;

    bool operator==(const MinedPuzzle&) const = default;
};

[[nodiscard]] std::string to_table(std::span<const MinedPuzzle> puzzles);
/// Throws an InputError that names the line at fault.
[[nodiscard]] std::vector<MinedPuzzle> puzzles_from_table(std::string_view text);

/// Those that come with the program. Empty for a kind of game that has no table in assets/.
[[nodiscard]] std::vector<MinedPuzzle> built_in_puzzles(const GameKind& kind);

}  // namespace parlor::app
