#pragma once

#include <optional>
#include <vector>

#include "engine/checkers/pdn/written_game.hpp"
#include "engine/core/move_tree.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers::pdn {

struct Replay {
    /// Up to any error in it.
    std::vector<Move> main_line{};
    Position end{};
    /// The main line's error, or else the first in a variation, which cuts short only that one.
    std::optional<RawParseError> flaw{};
    /// Moves in a remark that would be legal after the last one, and so may be meant as played.
    std::string_view doubtful_moves{};
    /// The last move of a finished game, if it fits several routes and the first was taken.
    std::string_view guessed_move{};
};

/// Checks every move. Variations and notes go into `tree`, unless that is null.
[[nodiscard]] Replay replay(const WrittenGame& game, const Position& start, MoveTree* tree);

}  // namespace parlor::checkers::pdn
