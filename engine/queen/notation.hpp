#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/queen/position.hpp"

namespace parlor::queen {

/// "3,5".
[[nodiscard]] std::string to_text(Cell square);

/// A whole sentence that says why the queen cannot go to `target`; empty if she can.
[[nodiscard]] std::optional<std::string> objection(const Position& position, Cell target);

/// Reads "3,5", "3 5" or "(3, 5)". Throws InputError unless that is a legal move.
[[nodiscard]] Cell read_target(const Position& position, std::string_view text);

/// "3,5" with the second seat to move, "3,5:first" with the first, and "start" before the queen is
/// placed. The size of the board is an option, and no part of the text.
[[nodiscard]] std::string to_text(const Position& position);

/// The board grows beyond `size` if the queen needs the room.
[[nodiscard]] Position read_position(std::string_view text, int size);

}  // namespace parlor::queen
