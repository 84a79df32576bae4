#pragma once

#include <algorithm>
#include <array>

#include "engine/core/move.hpp"
#include "engine/core/seat.hpp"
#include "engine/sequencium/lattice.hpp"

namespace parlor::sequencium {

inline constexpr Seat red = Seat::First;
inline constexpr Seat blue = Seat::Second;
inline constexpr std::array<Seat, 2> sides{red, blue};

/// One value for each side.
template <typename T>
struct BySide {
    std::array<T, 2> values{};

    [[nodiscard]] T& operator[](Seat side) { return values[index_of(side)]; }
    [[nodiscard]] const T& operator[](Seat side) const { return values[index_of(side)]; }
};

/// How many moves make a turn.
enum class Turns : std::uint8_t { Single = 1, Double = 2 };

/// A move: a number written in a cell.
struct Entry {
    Cell cell;
    int value = 0;

    bool operator==(const Entry&) const = default;
};

[[nodiscard]] constexpr Move to_move(Entry entry) {
    return {static_cast<std::uint64_t>(entry.value << 16 | entry.cell.y << 8 | entry.cell.x)};
}

[[nodiscard]] constexpr Entry to_entry(Move move) {
    const auto byte = [&](unsigned shift) { return static_cast<int>(move.code >> shift & 0xFFU); };
    return {{byte(0), byte(8)}, byte(16)};
}

/// The rules.
template <typename Set>
class BasicPosition {
public:
    /// The start: a 1 in each corner, and Red to make a single move under either rule.
    BasicPosition(Extent extent, Turns turns) : lattice_{extent}, turns_{turns} {
        for (const Seat side : sides) {
            write(side, lattice_.index(corner(side)), 1);
        }
    }

    /// The same position in another kind of set, which must be able to hold it.
    template <typename Other>
    explicit BasicPosition(const BasicPosition<Other>& other)
        : BasicPosition{other.lattice().extent(), other.turns()} {
        for (const Seat side : sides) {
            for (const Index cell : other.cells(side)) {
                write(side, cell, other.value(cell));
            }
        }
        give_turn(other.mover(), other.moves_left());
    }

    [[nodiscard]] const Lattice<Set>& lattice() const { return lattice_; }
    [[nodiscard]] Turns turns() const { return turns_; }
    [[nodiscard]] Seat mover() const { return mover_; }
    /// In this turn, counting the next.
    [[nodiscard]] int moves_left() const { return moves_left_; }
    [[nodiscard]] bool is_over() const { return frontier(mover_).empty(); }

    [[nodiscard]] Cell corner(Seat side) const {
        return side == red ? Cell{}
                           : Cell{lattice_.extent().width - 1, lattice_.extent().height - 1};
    }
    [[nodiscard]] Set cells(Seat side) const { return cells_[side]; }
    [[nodiscard]] Set empty_cells() const { return lattice_.all() - cells_[red] - cells_[blue]; }
    /// The cells in which a side could write.
    [[nodiscard]] Set frontier(Seat side) const { return touched_[side] & empty_cells(); }

    /// 0 for an empty cell.
    [[nodiscard]] int value(Index cell) const { return values_[cell]; }
    [[nodiscard]] int highest(Seat side) const { return highest_[side]; }
    /// The highest value that a side could write in an empty cell; 0 if it does not touch it.
    [[nodiscard]] int offer(Seat side, Index cell) const { return offers_[side][cell]; }

    /// A side's cells that a value in `cell` would follow from.
    [[nodiscard]] Set parents(Seat side, Index cell, int value) const {
        Set found;
        for (const Index neighbour : lattice_.around(cell) & cells_[side]) {
            if (values_[neighbour] == value - 1) {
                found |= Set::of(neighbour);
            }
        }
        return found;
    }

    [[nodiscard]] bool allows(Entry entry) const {
        return lattice_.extent().contains(entry.cell) && value(lattice_.index(entry.cell)) == 0 &&
               !parents(mover_, lattice_.index(entry.cell), entry.value).empty();
    }

    /// The mover's highest entry in a cell of its frontier. No lower one is ever better: which
    /// cells a side may use later does not depend on values, and offers only rise with them.
    [[nodiscard]] Entry best_entry(Index cell) const {
        return {lattice_.cell(cell), offer(mover_, cell)};
    }

    /// The move must be legal.
    void play(Index cell, int value) {
        write(mover_, cell, value);
        if (moves_left_ > 1) {
            give_turn(mover_, moves_left_ - 1);
        } else {
            give_turn(opponent(mover_), static_cast<int>(turns_));
        }
    }
    void play(Entry entry) { play(lattice_.index(entry.cell), entry.value); }

    /// Fills a cell without checking or taking a turn, to set up a position.
    void write(Seat side, Index cell, int value) {
        const Set neighbours = lattice_.around(cell);
        cells_[side] |= Set::of(cell);
        touched_[side] |= neighbours;
        values_[cell] = static_cast<std::uint8_t>(value);
        highest_[side] = std::max(highest_[side], value);
        for (const Index neighbour : neighbours& empty_cells()) {
            std::uint8_t& held = offers_[side][neighbour];
            held = std::max(held, static_cast<std::uint8_t>(value + 1));
        }
    }

    /// A side that cannot move is skipped.
    void give_turn(Seat side, int moves) {
        const bool is_skipped = frontier(side).empty();
        mover_ = is_skipped ? opponent(side) : side;
        moves_left_ = is_skipped ? static_cast<int>(turns_) : moves;
    }

private:
    using Values = std::array<std::uint8_t, Set::capacity>;

    Lattice<Set> lattice_;
    BySide<Set> cells_;
    Values values_{};
    Turns turns_;
    Seat mover_ = red;
    int moves_left_ = 1;

    // These follow from the above, and are kept because a search asks for them all the time.
    BySide<Set> touched_;
    BySide<Values> offers_;
    BySide<int> highest_;
};

using Position = BasicPosition<LargeSet>;

/// Calls `action` with the position in the fastest form that can hold it.
template <typename Action>
auto with_fastest_form(const Position& position, const Action& action) {
    const bool is_small = position.lattice().all().size() <= static_cast<int>(SmallSet::capacity);
    return is_small ? action(BasicPosition<SmallSet>{position}) : action(position);
}

}  // namespace parlor::sequencium
