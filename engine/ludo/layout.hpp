#pragma once

#include <array>
#include <cstddef>

#include "engine/core/cell.hpp"
#include "engine/ludo/player_color.hpp"
#include "engine/ludo/track.hpp"

// Where the places lie on the cross-shaped board. Green's corner is at the bottom left, and play
// goes clockwise.
namespace parlor::ludo {

inline constexpr int board_side = 15;
inline constexpr Extent board_extent{board_side, board_side};
/// The squares of a lane that no other colour can reach.
inline constexpr int lane_length = 5;
inline constexpr int yard_side = 6;

/// The cell that is to `color` what `cell` is to green.
[[nodiscard]] constexpr Cell turned_to(PlayerColor color, Cell cell) {
    for (std::size_t turn = 0; turn < index_of(color); ++turn) {
        cell = {board_side - 1 - cell.y, cell.x};
    }
    return cell;
}

/// The cell of any place but home. The long track of LUDOpy 1.3 goes right round to its own start
/// square before it turns into the lane.
[[nodiscard]] constexpr Cell cell_of(PlayerColor color, int place, const Rules& rules) {
    if (const int to_go = rules.goal - place; to_go <= lane_length) {
        return turned_to(color, {7, 8 + to_go});
    }
    // clang-format off
    constexpr std::array<Cell, quarter> first_quarter{{
        {6, 13}, {6, 12}, {6, 11}, {6, 10}, {6, 9},
        {5, 8}, {4, 8}, {3, 8}, {2, 8}, {1, 8}, {0, 8}, {0, 7}, {0, 6}}};
    // clang-format on
    const int steps = place - start;
    return turned_to(following(color, steps / quarter),
                     first_quarter[static_cast<std::size_t>(steps % quarter)]);
}

}  // namespace parlor::ludo
