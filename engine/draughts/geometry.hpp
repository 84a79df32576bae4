#pragma once

#include <array>
#include <bit>

#include "engine/draughts/side.hpp"

namespace parlor::checkers {

/// The dark squares of a board of some width, and how they lie in a SquareSet. A square's index
/// counts them from 0, row by row from Black's back row.
class Geometry {
public:
    explicit constexpr Geometry(int width) : width_{width} {
        for (int index = 0; index < square_count(); ++index) {
            const SquareSet square{square_with_index(index)};
            const Cell cell = cell_with_index(index);
            all_ |= square;
            if (cell.y == 0 || cell.y == width - 1) {
                crowning_rows_[cell.y == 0 ? 1 : 0] |= square;
            }
            if (cell.x + cell.y == width - 1) {
                long_diagonal_ |= square;
            }
            if (cell.x == 0 || cell.x == width - 1) {
                side_columns_ |= square;
            }
        }
    }

    [[nodiscard]] constexpr int width() const { return width_; }
    [[nodiscard]] constexpr Extent extent() const { return {width_, width_}; }
    [[nodiscard]] constexpr int square_count() const { return width_ * width_ / 2; }
    /// Men fill all but the two middle rows.
    [[nodiscard]] constexpr int pieces_a_side() const { return (square_count() - width_) / 2; }

    [[nodiscard]] constexpr SquareSet all() const { return all_; }
    [[nodiscard]] constexpr SquareSet long_diagonal() const { return long_diagonal_; }
    [[nodiscard]] constexpr SquareSet crowning_row(Side side) const {
        return crowning_rows_[static_cast<std::size_t>(side)];
    }
    /// The squares on which a piece cannot be taken.
    [[nodiscard]] constexpr SquareSet edge() const {
        return crowning_rows_[0] | crowning_rows_[1] | side_columns_;
    }

    [[nodiscard]] constexpr Square square_with_index(int index) const {
        return static_cast<Square>(index + index / width_);
    }
    [[nodiscard]] constexpr int index_of(Square square) const {
        const int bit = static_cast<int>(square);
        return bit - bit / (width_ + 1);
    }
    /// As White sees a board whose bottom left corner is dark.
    [[nodiscard]] constexpr Cell cell_with_index(int index) const {
        const int y = 2 * index / width_;
        return {2 * index % width_ + (y + 1) % 2, y};
    }
    /// 0 on the side's own back row.
    [[nodiscard]] constexpr int rows_advanced(Side side, Square square) const {
        const int row = cell_with_index(index_of(square)).y;
        return side == Side::Black ? row : width_ - 1 - row;
    }

    [[nodiscard]] constexpr int offset(Direction direction) const {
        const int length = width_ / 2 + static_cast<int>(direction) % 2;
        return is_forward(Side::Black, direction) ? length : -length;
    }
    /// The neighbour must exist.
    [[nodiscard]] constexpr Square neighbor(Square square, Direction direction) const {
        return static_cast<Square>(static_cast<int>(square) + offset(direction));
    }
    /// Every square moved one step; those that leave the board are lost.
    [[nodiscard]] constexpr SquareSet shifted(SquareSet squares, Direction direction) const {
        return SquareSet::of_bits(std::rotl(squares.bits(), offset(direction))) & all_;
    }
    /// The squares that lie one step from any of `squares`.
    [[nodiscard]] constexpr SquareSet neighbors(SquareSet squares) const {
        SquareSet found{};
        for (const Direction direction : all_directions) {
            found |= shifted(squares, direction);
        }
        return found;
    }

private:
    int width_;
    SquareSet all_{};
    SquareSet long_diagonal_{};
    SquareSet side_columns_{};
    std::array<SquareSet, 2> crowning_rows_{};
};

}  // namespace parlor::checkers
