#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/cell.hpp"
#include "engine/core/move.hpp"
#include "engine/core/seat.hpp"

namespace parlor::queen {

inline constexpr int min_size = 3;
inline constexpr int max_shown_size = 40;
/// Also the largest coordinate that a position's text may give.
inline constexpr int max_size = 1'000'000'000;

/// The lower left corner: x counts to the right and y counts up.
inline constexpr Cell goal{0, 0};

/// A move is the square that the queen is put on. The first one places her, anywhere but the goal.
struct Position {
    int size = 0;
    std::optional<Cell> queen{};
    Seat mover = Seat::First;

    [[nodiscard]] bool is_over() const { return queen == goal; }
    [[nodiscard]] bool allows(Cell target) const;
    [[nodiscard]] Position after(Cell target) const { return {size, target, opponent(mover)}; }

    /// There can be 10^18 targets, so they are counted and numbered instead of listed.
    [[nodiscard]] std::uint64_t target_count() const;
    [[nodiscard]] Cell nth_target(std::uint64_t index) const;

    bool operator==(const Position&) const = default;
};

[[nodiscard]] constexpr Move to_move(Cell target) {
    return {static_cast<std::uint64_t>(target.x) << 32U | static_cast<std::uint32_t>(target.y)};
}

[[nodiscard]] constexpr Cell to_target(Move move) {
    return {static_cast<int>(move.code >> 32U), static_cast<int>(move.code)};
}

}  // namespace parlor::queen
