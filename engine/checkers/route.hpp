#pragma once

#include <cstdint>
#include <vector>

#include "engine/checkers/square.hpp"
#include "engine/core/move.hpp"

namespace parlor::checkers {

/// A whole move: one step, or every hop of a jump. Two routes are two moves even when they take
/// the same pieces.
struct Route {
    SquareSet captured;
    /// Two bits for the direction of each hop, the first hop lowest.
    std::uint32_t directions;
    Square from;
    Square to;

    [[nodiscard]] static constexpr Route step(Square from, Direction direction) {
        return {{}, static_cast<std::uint32_t>(direction), from, from + direction};
    }

    /// A jump that has yet to make its first hop.
    [[nodiscard]] static constexpr Route standing_on(Square square) {
        return {{}, 0, square, square};
    }

    [[nodiscard]] constexpr Route with_hop(Direction direction) const {
        const auto shift = static_cast<unsigned>(2 * captured.size());
        return {captured | SquareSet{to + direction},
                directions | static_cast<std::uint32_t>(direction) << shift, from,
                to + direction + direction};
    }

    [[nodiscard]] constexpr bool is_jump() const { return !captured.empty(); }

    /// The starting square, then each landing square.
    [[nodiscard]] std::vector<Square> squares() const;

    bool operator==(const Route&) const = default;
};

[[nodiscard]] Move to_move(const Route& route);
/// `move` must have come from `to_move`.
[[nodiscard]] Route to_route(Move move);

/// The square that a hop passes over.
[[nodiscard]] constexpr Square between(Square from, Square to) {
    return static_cast<Square>((static_cast<int>(from) + static_cast<int>(to)) / 2);
}

}  // namespace parlor::checkers
