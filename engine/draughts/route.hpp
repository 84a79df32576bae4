#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/move.hpp"
#include "engine/draughts/square.hpp"

namespace parlor::checkers {

/// A whole move: one step, or every hop of a capture.
struct Route {
    enum class Form : std::uint8_t {
        /// An English move, which `directions` spells out. Two paths are two moves even when they
        /// take the same pieces.
        Hops,
        /// A move that is known by its ends and the pieces that it takes. `paths_of` finds its way.
        Ends,
        /// The same, for a man that is crowned on the way and leaves the far row again.
        EndsCrowned,
    };

    SquareSet captured;
    /// Two bits for the direction of each hop, the first hop lowest. A route that is known by its
    /// ends has only a step's direction.
    std::uint32_t directions;
    Square from;
    Square to;
    Form form;

    // The next three make English routes.
    [[nodiscard]] static constexpr Route step(Square from, Direction direction) {
        return {{}, static_cast<std::uint32_t>(direction), from, from + direction, Form::Hops};
    }

    /// A jump that has yet to make its first hop.
    [[nodiscard]] static constexpr Route standing_on(Square square) {
        return {{}, 0, square, square, Form::Hops};
    }

    [[nodiscard]] constexpr Route with_hop(Direction direction) const {
        const auto shift = static_cast<unsigned>(2 * captured.size());
        return {captured | SquareSet{to + direction},
                directions | static_cast<std::uint32_t>(direction) << shift, from,
                to + direction + direction, Form::Hops};
    }

    [[nodiscard]] constexpr bool is_jump() const { return !captured.empty(); }

    /// An English route's starting square, then each landing square. `path_of` serves all rules.
    [[nodiscard]] std::vector<Square> squares() const;

    bool operator==(const Route&) const = default;
};

[[nodiscard]] Move to_move(const Route& route);
/// `move` must have come from `to_move`.
[[nodiscard]] Route to_route(Move move);

/// The square that an English hop passes over.
[[nodiscard]] constexpr Square between(Square from, Square to) {
    return static_cast<Square>((static_cast<int>(from) + static_cast<int>(to)) / 2);
}

}  // namespace parlor::checkers
