#pragma once

#include <string>
#include <string_view>

#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// PDN FEN in the rule set's own squares, with White's first: "B:W18,K27:B12,16".
[[nodiscard]] std::string to_fen(const Position& position);

/// A character for each square in reading order, with the first mover at the bottom: ' ' a light
/// square, '.' a vacant one, '1' and 'a' Black's man and king, '2' and 'b' White's. It does not say
/// who moves.
[[nodiscard]] std::string to_grid(const Position& position);

/// Reads a FEN or a grid, either perhaps in double quotes. In a grid the first mover is to move.
/// Throws an InputError that names the error.
[[nodiscard]] Position read_position_under(Variant variant, std::string_view text);

/// The same under English rules.
[[nodiscard]] Position read_position(std::string_view text);

/// An English square's number. Throws InputError unless it is from 1 to 32.
[[nodiscard]] Square read_square(std::string_view text);

}  // namespace parlor::checkers
