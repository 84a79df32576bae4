#pragma once

#include <span>
#include <vector>

#include "engine/checkers/pdn/token.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers::pdn {

/// The legal route that the first of `tokens` means. Where a short jump fits several, the moves
/// that follow decide. Throws an InputError that quotes the move and says what is wrong with it.
[[nodiscard]] Route resolve_move(const Position& position, std::span<const Token> tokens);

/// Every legal route that a well-formed move could mean.
[[nodiscard]] std::vector<Route> routes_meant_by(const Position& position, const Token& move);

/// Whether each of the moves is legal in its turn.
[[nodiscard]] bool can_play(const Position& position, std::span<const Token> moves);

/// How many of the tokens belong to the run of moves within prose that they start with.
[[nodiscard]] std::size_t prose_run_length(std::span<const Token> tokens);

/// Whether that run is played, and not only mentioned. The moves that follow decide where they are
/// legal only with it or only without it, and otherwise its context does.
[[nodiscard]] bool is_prose_run_played(const Position& position, std::span<const Token> tokens);

}  // namespace parlor::checkers::pdn
