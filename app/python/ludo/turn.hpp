#pragma once

#include "app/python/ludo/arrays.hpp"
#include "app/python/ludo/engine_names.hpp"
#include "engine/ludo/position.hpp"

// The work of one turn of `ludopy.Game`. A game's state stays in ordinary Python attributes, which
// scripts may set, so each of these reads the pieces afresh.
namespace parlor::app::python {

/// A seat's turn, as `ludopy.Game` holds it.
struct ScriptTurn {
    RuleSet rule_set;
    /// Four objects, each with its `pieces`.
    py::handle players;
    int seat;
    /// The seats of its three enemies.
    py::handle enemies;
    int die;
};

/// The observation, the list of movable pieces, and the sixteen places as bytes, by seat.
[[nodiscard]] py::tuple observe(const ScriptTurn& turn);

/// Moves a piece, then observes. The enemies stand on `enemy_places`: three rows, or else the
/// bytes from the last observation.
[[nodiscard]] py::tuple move_and_observe(const ScriptTurn& turn, int piece,
                                         py::handle enemy_places);

/// Where a piece on `place` ends, and the (enemy, piece) pairs that it sends home.
[[nodiscard]] py::tuple try_move(RuleSet rule_set, int place, int die, py::handle enemy_places);

/// What LUDOpy would show the mover, who must have rolled.
[[nodiscard]] py::tuple observation_of(const Position& position);

}  // namespace parlor::app::python
