#pragma once

#include <cstdint>

#include "engine/checkers/position.hpp"

namespace parlor::checkers {

/// A move by its square and its first direction, as a number below `gesture_count`. Jumps that
/// begin alike share one, which only affects the order in which they are tried.
using Gesture = std::uint8_t;

inline constexpr std::size_t gesture_count = std::size_t{4} * square_bits;

[[nodiscard]] constexpr Gesture gesture_of(const Route& route) {
    return static_cast<Gesture>(static_cast<unsigned>(route.from) << 2U | (route.directions & 3U));
}

/// A position in a search, and how it was reached.
struct Node {
    Position position;
    std::uint64_t hash = 0;
    int ply = 0;
    int reversible_plies = 0;
    Gesture their_last = 0;
    Gesture our_last = 0;

    [[nodiscard]] constexpr Node after(const Route& route) const {
        const Position next = position.after(route);
        return {.position = next,
                .hash = next.hash(),
                .ply = ply + 1,
                .reversible_plies = position.is_reversible(route) ? reversible_plies + 1 : 0,
                .their_last = gesture_of(route),
                .our_last = their_last};
    }
};

}  // namespace parlor::checkers
