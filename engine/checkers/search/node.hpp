#pragma once

#include <cstdint>

#include "engine/checkers/position.hpp"

namespace parlor::checkers {

/// A move by its square and its first direction, as a number below `move_key_count`. Jumps that
/// begin alike share one, which only affects the order in which they are tried.
using MoveKey = std::uint8_t;

inline constexpr std::size_t move_key_count = std::size_t{4} * square_bits;

[[nodiscard]] constexpr MoveKey move_key_of(const Route& route) {
    return static_cast<MoveKey>(static_cast<unsigned>(route.from) << 2U | (route.directions & 3U));
}

/// A position in a search, and how it was reached.
struct Node {
    Position position;
    std::uint64_t hash = 0;
    int ply = 0;
    int reversible_plies = 0;
    MoveKey their_last = 0;
    MoveKey our_last = 0;

    [[nodiscard]] constexpr Node after(const Route& route) const {
        const Position next = position.after(route);
        return {.position = next,
                .hash = next.hash(),
                .ply = ply + 1,
                .reversible_plies = position.is_reversible(route) ? reversible_plies + 1 : 0,
                .their_last = move_key_of(route),
                .our_last = their_last};
    }
};

// The names of version 0.1.
using Gesture [[deprecated("use MoveKey")]] = MoveKey;
[[deprecated("use move_key_count")]] inline constexpr auto gesture_count = move_key_count;
[[deprecated("use move_key_of")]] constexpr MoveKey gesture_of(const Route& route) {
    return move_key_of(route);
}

}  // namespace parlor::checkers
