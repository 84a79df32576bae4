#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/cell.hpp"

// Wythoff's solution. The cold squares, lost for whoever must move from them, come in mirrored
// pairs: pair k is (⌊kφ⌋, ⌊kφ⌋ + k), and pair 0 is the goal. Every row, column and diagonal holds
// exactly one cold square.
namespace parlor::queen {

/// ⌊kφ⌋, exactly, for k up to 1.3 billion.
[[nodiscard]] std::int64_t floor_times_phi(std::int64_t k);

/// The square of pair k that lies above the main diagonal.
[[nodiscard]] Cell cold_square(int pair);
/// Which pair a cold square belongs to.
[[nodiscard]] int pair_of(Cell cold);
/// The last pair that fits on a board.
[[nodiscard]] int last_pair_within(int size);

[[nodiscard]] constexpr Cell mirrored(Cell square) {
    return {square.y, square.x};
}

[[nodiscard]] bool is_cold(Cell square);

/// Of the cold squares one move from `square`, the one in the lowest pair, and the upper one where
/// both of that pair are. Empty exactly when `square` is cold itself.
[[nodiscard]] std::optional<Cell> first_cold_from(Cell square);

}  // namespace parlor::queen
