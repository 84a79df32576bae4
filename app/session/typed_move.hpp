#pragma once

#include <optional>
#include <string_view>

#include "engine/core/state.hpp"

// Reading a move as a person types it, with or without the signs between its squares.
namespace parlor::app {

/// The move that `text` names: "11-15", "1115" or "c3d4". Throws an InputError that says why there
/// is none.
[[nodiscard]] Move read_typed_move(const State& state, std::string_view text);

/// The same move, but only if the person cannot be on the way to typing another one.
[[nodiscard]] std::optional<Move> finished_typed_move(const State& state, std::string_view text);

}  // namespace parlor::app
