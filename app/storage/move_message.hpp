#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/session/correspondence.hpp"

namespace parlor::app {

/// The code that holds the whole game. Throws InputError if the game is too long for one.
[[nodiscard]] std::string code_of(const MoveMessage& message);

/// The newest message in a text, or nothing if it has no code. Every move is checked, and the seats
/// hold only people and the game's own computer players. Throws an InputError that names the cause.
[[nodiscard]] std::optional<MoveMessage> read_move_message(std::string_view text, Catalog games);

}  // namespace parlor::app
