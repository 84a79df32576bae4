#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/core/move.hpp"
#include "engine/ludo/position.hpp"

namespace parlor::ludo {

// A roll's code is the die; the pieces' codes follow, so that neither passes for the other.
inline constexpr std::size_t first_piece_code = six + 1;

[[nodiscard]] constexpr Move roll_move(int die) {
    return {static_cast<std::uint64_t>(die)};
}
[[nodiscard]] constexpr Move piece_move(std::size_t piece) {
    return {first_piece_code + piece};
}
[[nodiscard]] constexpr bool is_roll(Move move) {
    return move.code < first_piece_code;
}
[[nodiscard]] constexpr int die_of(Move roll) {
    return static_cast<int>(roll.code);
}
[[nodiscard]] constexpr std::size_t piece_of(Move move) {
    return move.code - first_piece_code;
}

/// "d4" or "p2".
[[nodiscard]] std::string to_text(Move move);

/// Takes either case, and a bare number. Throws an InputError that says why a move is not legal.
[[nodiscard]] Move read_move(const Position& position, std::string_view text);

/// What keeps a piece from moving by the rolled die.
enum class Obstacle : std::uint8_t { NeedsSix, InGoal, Overshoots, Blocked };

/// The mover's `piece` must not be movable.
[[nodiscard]] Obstacle obstacle_to(const Position& position, std::size_t piece);

/// Why the mover's `piece`, which is not movable, is not: English words to follow the piece's name.
/// They cannot be translated apart from their sentence.
[[nodiscard]] std::string why_immovable(const Position& position, std::size_t piece);

}  // namespace parlor::ludo
