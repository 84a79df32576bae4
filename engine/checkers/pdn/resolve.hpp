#pragma once

#include <span>

#include "engine/checkers/pdn/token.hpp"
#include "engine/checkers/position.hpp"

namespace parlor::checkers::pdn {

/// The legal route that the first of `tokens` means. Where a short jump fits several, the moves
/// that follow decide. Throws an InputError that quotes the move and says what is wrong with it.
[[nodiscard]] Route resolve_move(const Position& position, std::span<const Token> tokens);

}  // namespace parlor::checkers::pdn
