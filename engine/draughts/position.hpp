#pragma once

#include <cstdint>

#include "engine/core/random.hpp"
#include "engine/core/seat.hpp"
#include "engine/draughts/route.hpp"
#include "engine/draughts/variant.hpp"

namespace parlor::checkers {

// These four are for the English game. Rules and Geometry have them for every rule set.

inline constexpr int pieces_a_side = all_rules.front().geometry.pieces_a_side();

/// A game in play is drawn after this many plies with no capture and no move by a man.
inline constexpr int no_progress_plies = 2 * all_rules.front().no_progress_moves;

[[nodiscard]] constexpr Seat seat_of(Side side) {
    return all_rules.front().seat_of(side);
}

[[nodiscard]] constexpr SquareSet crowning_row(Side side) {
    return all_rules.front().geometry.crowning_row(side);
}

struct Position {
    SquareSet black{};
    SquareSet white{};
    SquareSet kings{};
    Side mover = Side::Black;
    Variant variant{};

    [[nodiscard]] static constexpr Position initial() { return initial_under({}); }

    [[nodiscard]] static constexpr Position initial_under(Variant variant) {
        const Geometry& board = variant.rules().geometry;
        Position start{.mover = variant.rules().first_mover, .variant = variant};
        for (int index = 0; index < board.pieces_a_side(); ++index) {
            start.black |= SquareSet{board.square_with_index(index)};
            start.white |= SquareSet{board.square_with_index(board.square_count() - 1 - index)};
        }
        return start;
    }

    [[nodiscard]] constexpr const Rules& rules() const { return variant.rules(); }
    [[nodiscard]] constexpr const Geometry& geometry() const { return rules().geometry; }

    [[nodiscard]] constexpr SquareSet pieces(Side side) const {
        return side == Side::Black ? black : white;
    }
    [[nodiscard]] constexpr SquareSet& pieces(Side side) {
        return side == Side::Black ? black : white;
    }
    [[nodiscard]] constexpr SquareSet men(Side side) const { return pieces(side) - kings; }
    [[nodiscard]] constexpr SquareSet vacant() const { return geometry().all() - (black | white); }
    [[nodiscard]] constexpr int piece_count() const { return (black | white).size(); }

    /// The pieces of `side` that are allowed to step in `direction`.
    [[nodiscard]] constexpr SquareSet facing(Side side, Direction direction) const {
        return is_forward(side, direction) ? pieces(side) : pieces(side) & kings;
    }

    [[nodiscard, gnu::always_inline]] constexpr Position after(const Route& route) const {
        const SquareSet from{route.from};
        const SquareSet to{route.to};
        const SquareSet ours = (pieces(mover) - from) | to;
        const SquareSet theirs = pieces(other(mover)) - route.captured;
        const bool is_king = kings.contains(route.from) || route.form == Route::Form::EndsCrowned;
        const SquareSet crowned = is_king ? to : to & geometry().crowning_row(mover);
        const bool black_moved = mover == Side::Black;
        return {.black = black_moved ? ours : theirs,
                .white = black_moved ? theirs : ours,
                .kings = (kings - from - route.captured) | crowned,
                .mover = other(mover),
                .variant = variant};
    }

    [[nodiscard]] constexpr bool crowns(const Route& route) const {
        return !kings.contains(route.from) && after(route).kings.contains(route.to);
    }

    [[nodiscard]] constexpr bool is_reversible(const Route& route) const {
        return kings.contains(route.from) && !route.is_jump();
    }

    /// It leaves out the variant, which never changes within a search.
    [[nodiscard, gnu::always_inline]] constexpr std::uint64_t hash() const {
        const auto side = static_cast<std::uint64_t>(mover) << 63U;
        return scramble(scramble(black.bits() | side) + scramble(~white.bits()) + kings.bits());
    }

    bool operator==(const Position&) const = default;
};

}  // namespace parlor::checkers
