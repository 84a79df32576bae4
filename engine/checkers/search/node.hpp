#pragma once

#include <cstdint>

#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// A number below `move_key_count` that tells the steps of one position apart. Captures may share
/// one, which only affects the order in which they are tried.
using MoveKey = std::uint8_t;

/// Four directions for each of the 54 bits of the largest board.
inline constexpr std::size_t move_key_count = std::size_t{4} * 54;

[[nodiscard]] constexpr MoveKey move_key_of(const Route& route) {
    const auto from = static_cast<unsigned>(route.from);
    const auto to = static_cast<unsigned>(route.to);
    if (route.form == Route::Form::Hops) {
        return static_cast<MoveKey>(from << 2U | (route.directions & 3U));
    }
    // A flying king has many steps from one square in one direction, but only one piece can
    // arrive on a square in one direction.
    constexpr unsigned prime = 211;
    return static_cast<MoveKey>(route.is_jump() ? (37 * from + to) % prime
                                                : to << 2U | route.directions);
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
