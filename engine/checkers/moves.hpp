#pragma once

#include <cstdint>
#include <stop_token>

#include "engine/checkers/position.hpp"
#include "engine/search/fixed_list.hpp"

namespace parlor::checkers {

/// Twelve kings have at most 48 steps. A jumping piece stays on one of four lattices of eight
/// squares, and a test shows that no lattice holds more than a quarter of this many jumps.
inline constexpr std::size_t max_routes = 128;

using RouteList = FixedList<Route, max_routes>;

// The compiler would leave the search's hottest functions out of line, where they are slower.

/// The pieces of `side` that could capture if it were their turn.
[[nodiscard, gnu::always_inline]] constexpr SquareSet jumpers(const Position& position, Side side) {
    const SquareSet vacant = position.vacant();
    const SquareSet enemies = position.pieces(other(side));
    const auto towards = [&](Direction direction) {
        const Direction back = reversed(direction);
        return (vacant.shifted(back) & enemies).shifted(back) & position.facing(side, direction);
    };
    return towards(Direction::UpRight) | towards(Direction::UpLeft) | towards(Direction::DownLeft) |
           towards(Direction::DownRight);
}

/// The pieces of `side` that have a vacant square next to them in `direction`, and may go that way.
[[nodiscard, gnu::always_inline]] constexpr SquareSet steppers(const Position& position, Side side,
                                                               Direction direction) {
    return position.vacant().shifted(reversed(direction)) & position.facing(side, direction);
}

/// How many plain steps `side` has, whether or not it must capture instead.
[[nodiscard]] constexpr int step_count(const Position& position, Side side) {
    return steppers(position, side, Direction::UpRight).size() +
           steppers(position, side, Direction::UpLeft).size() +
           steppers(position, side, Direction::DownLeft).size() +
           steppers(position, side, Direction::DownRight).size();
}

[[nodiscard]] constexpr bool can_step(const Position& position) {
    const auto towards = [&](Direction direction) {
        return steppers(position, position.mover, direction);
    };
    return !(towards(Direction::UpRight) | towards(Direction::UpLeft) |
             towards(Direction::DownLeft) | towards(Direction::DownRight))
                .empty();
}

[[nodiscard, gnu::always_inline]] constexpr bool must_capture(const Position& position) {
    return !jumpers(position, position.mover).empty();
}

/// Every legal move: all the jumps if there are any, else all the steps.
[[nodiscard]] RouteList legal_routes(const Position& position);

[[nodiscard]] std::uint64_t perft(const Position& position, int depth,
                                  const std::stop_token& stop = {});

}  // namespace parlor::checkers
