#pragma once

#include <span>

#include "engine/checkers/pdn/written_game.hpp"
#include "engine/draughts/position.hpp"

// What the way in which moves are laid out on the page says about them.
namespace parlor::checkers::pdn {

/// Whether `moves`, which start a line, open a game of their own and cannot go on with `game`.
[[nodiscard]] bool open_another_game(std::span<const Token> moves, const WrittenGame& game);

/// Whether the game opens legally when it is read down the first column, as books print it.
[[nodiscard]] bool runs_down_columns(const WrittenGame& game, const Position& start,
                                     std::size_t legal_plies);

}  // namespace parlor::checkers::pdn
