#pragma once

#include <cstdint>

#include "engine/checkers/route.hpp"
#include "engine/checkers/square.hpp"
#include "engine/core/random.hpp"
#include "engine/core/seat.hpp"
#include "engine/core/translation.hpp"

namespace parlor::checkers {

enum class Side : std::uint8_t { Black, White };

inline constexpr int pieces_a_side = 12;

/// A game in play is drawn after this many plies with no capture and no move by a man.
inline constexpr int no_progress_plies = 80;

[[nodiscard]] constexpr Side other(Side side) {
    return side == Side::Black ? Side::White : Side::Black;
}

[[nodiscard]] constexpr Seat seat_of(Side side) {
    return static_cast<Seat>(side);
}

/// In English, as files have it.
[[nodiscard]] constexpr const char* name_of(Side side) {
    return side == Side::Black ? tr_later("Black") : tr_later("White");
}

/// In the person's language.
[[nodiscard]] inline std::string label_of(Side side) {
    return tr(name_of(side));
}

[[nodiscard]] constexpr SquareSet crowning_row(Side side) {
    constexpr SquareSet top = SquareSet::range(29, 32);
    constexpr SquareSet bottom = SquareSet::range(1, 4);
    return side == Side::Black ? top : bottom;
}

[[nodiscard]] constexpr bool is_forward(Side side, Direction direction) {
    return (offset_of(direction) > 0) == (side == Side::Black);
}

struct Position {
    SquareSet black{};
    SquareSet white{};
    SquareSet kings{};
    Side mover = Side::Black;

    [[nodiscard]] static constexpr Position initial() {
        return {.black = SquareSet::range(1, 12), .white = SquareSet::range(21, 32)};
    }

    [[nodiscard]] constexpr SquareSet pieces(Side side) const {
        return side == Side::Black ? black : white;
    }
    [[nodiscard]] constexpr SquareSet& pieces(Side side) {
        return side == Side::Black ? black : white;
    }
    [[nodiscard]] constexpr SquareSet men(Side side) const { return pieces(side) - kings; }
    [[nodiscard]] constexpr SquareSet vacant() const { return ~(black | white); }
    [[nodiscard]] constexpr int piece_count() const { return (black | white).size(); }

    /// The pieces of `side` that are allowed to go in `direction`.
    [[nodiscard]] constexpr SquareSet facing(Side side, Direction direction) const {
        return is_forward(side, direction) ? pieces(side) : pieces(side) & kings;
    }

    [[nodiscard, gnu::always_inline]] constexpr Position after(const Route& route) const {
        const SquareSet from{route.from};
        const SquareSet to{route.to};
        const SquareSet ours = (pieces(mover) - from) | to;
        const SquareSet theirs = pieces(other(mover)) - route.captured;
        const SquareSet crowned = kings.contains(route.from) ? to : to & crowning_row(mover);
        const bool black_moved = mover == Side::Black;
        return {.black = black_moved ? ours : theirs,
                .white = black_moved ? theirs : ours,
                .kings = (kings - from - route.captured) | crowned,
                .mover = other(mover)};
    }

    [[nodiscard]] constexpr bool crowns(const Route& route) const {
        return !kings.contains(route.from) && crowning_row(mover).contains(route.to);
    }

    [[nodiscard]] constexpr bool is_reversible(const Route& route) const {
        return kings.contains(route.from) && !route.is_jump();
    }

    [[nodiscard, gnu::always_inline]] constexpr std::uint64_t hash() const {
        const auto side = static_cast<std::uint64_t>(mover) << 63U;
        return scramble(scramble(black.bits() | side) + scramble(~white.bits()) + kings.bits());
    }

    bool operator==(const Position&) const = default;
};

}  // namespace parlor::checkers
