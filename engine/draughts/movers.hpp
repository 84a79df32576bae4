#pragma once

#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// Finds, for all of a side's pieces at once, those that can step or capture under one rule set.
template <RuleSet Set>
struct Movers {
    static constexpr Rules rules = rules_of(Set);
    static constexpr Geometry board = rules.geometry;

    // The compiler would leave the search's hottest functions out of line, where they are slower.

    [[nodiscard, gnu::always_inline]] static constexpr SquareSet vacant(const Position& position) {
        return board.all() - (position.black | position.white);
    }

    [[nodiscard, gnu::always_inline]] static constexpr SquareSet steppers(const Position& position,
                                                                          Side side,
                                                                          Direction direction) {
        return board.shifted(vacant(position), reversed(direction)) &
               position.facing(side, direction);
    }

    [[nodiscard, gnu::always_inline]] static constexpr bool can_step(const Position& position) {
        const Side side = position.mover;
        return !(steppers(position, side, Direction::UpRight) |
                 steppers(position, side, Direction::UpLeft) |
                 steppers(position, side, Direction::DownLeft) |
                 steppers(position, side, Direction::DownRight))
                    .empty();
    }

    [[nodiscard, gnu::always_inline]] static constexpr int step_count(const Position& position,
                                                                      Side side) {
        return steps_towards(position, side, Direction::UpRight) +
               steps_towards(position, side, Direction::UpLeft) +
               steps_towards(position, side, Direction::DownLeft) +
               steps_towards(position, side, Direction::DownRight);
    }

    [[nodiscard, gnu::always_inline]] static constexpr SquareSet jumpers(const Position& position,
                                                                         Side side) {
        return jumpers_towards(position, side, Direction::UpRight) |
               jumpers_towards(position, side, Direction::UpLeft) |
               jumpers_towards(position, side, Direction::DownLeft) |
               jumpers_towards(position, side, Direction::DownRight);
    }

private:
    [[nodiscard, gnu::always_inline]] static constexpr int steps_towards(const Position& position,
                                                                         Side side,
                                                                         Direction direction) {
        const SquareSet pieces = steppers(position, side, direction);
        int count = pieces.size();
        if constexpr (rules.kings_fly) {
            for (SquareSet kings = board.shifted(pieces & position.kings, direction);
                 !kings.empty(); count += kings.size()) {
                kings = board.shifted(kings, direction) & vacant(position);
            }
        }
        return count;
    }

    [[nodiscard, gnu::always_inline]] static constexpr SquareSet jumpers_towards(
        const Position& position, Side side, Direction direction) {
        const Direction back = reversed(direction);
        const SquareSet victims =
            board.shifted(vacant(position), back) & position.pieces(other(side));
        const SquareSet kings = position.pieces(side) & position.kings;
        const SquareSet takers =
            rules.men_take_backward ? position.pieces(side) : position.facing(side, direction);
        SquareSet before = board.shifted(victims, back);
        SquareSet found = before & takers;
        if constexpr (!rules.men_take_kings) {
            found -= board.shifted(victims & position.kings, back) - kings;
        }
        if constexpr (rules.kings_fly) {
            while (!kings.empty() && !before.empty()) {
                before = board.shifted(before & vacant(position), back);
                found |= before & kings;
            }
        }
        return found;
    }
};

}  // namespace parlor::checkers
