#pragma once

#include <string>
#include <string_view>

#include "engine/sequencium/position.hpp"

namespace parlor::sequencium {

/// "Red" or "Blue", in English.
[[nodiscard]] std::string_view name_of(Seat side);

/// "r2" for Red's 2, and "." for an empty cell.
[[nodiscard]] std::string cell_text(const Position& position, Index cell);

/// "r1../.r2./..b1:blue:single": the rows from the top, the mover, and the turn, which is
/// `single`, `double`, or `half` for a double turn with one move left.
[[nodiscard]] std::string to_text(const Position& position);

/// Reads what `to_text` writes. A turn that is left out is a whole one of `turns`. Throws an
/// InputError if the text is malformed, or if a number could not have been written.
[[nodiscard]] Position read_position(std::string_view text, Turns turns);

/// "x,y,v".
[[nodiscard]] std::string to_text(Entry entry);

/// The legal move that `text` names; without a value, the highest. Otherwise throws an InputError
/// that says why not.
[[nodiscard]] Entry read_entry(const Position& position, std::string_view text);

}  // namespace parlor::sequencium
