#pragma once

#include <cstddef>
#include <cstdint>

namespace parlor {

/// A place at the table, in turn order. A game for n players uses the first n.
enum class Seat : std::uint8_t { First, Second, Third, Fourth };

inline constexpr std::size_t max_seats = 4;

[[nodiscard]] constexpr std::size_t index_of(Seat seat) {
    return static_cast<std::size_t>(seat);
}

[[nodiscard]] constexpr Seat seat_at(std::size_t index) {
    return static_cast<Seat>(index);
}

/// The other seat of a game for two.
[[nodiscard]] constexpr Seat opponent(Seat seat) {
    return seat == Seat::First ? Seat::Second : Seat::First;
}

/// Who acts next. Nothing says that seats alternate: one may move twice, or be skipped.
struct Turn {
    Seat seat = Seat::First;
    /// The seat must roll: chance picks the move, and every legal move is equally likely.
    bool by_chance = false;

    bool operator==(const Turn&) const = default;
};

}  // namespace parlor
