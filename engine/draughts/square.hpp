#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "engine/core/cell.hpp"

// The functions here that count, place or shift squares are for the English board alone. Those of
// Geometry and Rules serve every board.
namespace parlor::checkers {

inline constexpr int square_count = 32;
inline constexpr Extent board_extent{8, 8};

/// A dark square, as its bit in a SquareSet, counted from Black's back row. One bit is left unused
/// after every two rows. With those gaps every diagonal step is a shift, by 4 or 5 on a board of
/// 8x8, and a step off the side lands in a gap.
enum class Square : std::uint8_t {};

inline constexpr int square_bits = 35;

/// As the English board shows them, with Black at the bottom.
enum class Direction : std::uint8_t { UpRight, UpLeft, DownLeft, DownRight };

inline constexpr std::array all_directions{Direction::UpRight, Direction::UpLeft,
                                           Direction::DownLeft, Direction::DownRight};

[[nodiscard]] constexpr int offset_of(Direction direction) {
    constexpr std::array offsets{4, 5, -4, -5};
    return offsets[static_cast<std::size_t>(direction)];
}

[[nodiscard]] constexpr Direction reversed(Direction direction) {
    return static_cast<Direction>(static_cast<unsigned>(direction) ^ 2U);
}

/// The neighbour must exist.
[[nodiscard]] constexpr Square operator+(Square square, Direction direction) {
    return static_cast<Square>(static_cast<int>(square) + offset_of(direction));
}

/// `number` is the standard one, from 1 to 32.
[[nodiscard]] constexpr Square square_numbered(int number) {
    return static_cast<Square>(number - 1 + (number - 1) / 8);
}

[[nodiscard]] constexpr int number_of(Square square) {
    const int bit = static_cast<int>(square);
    return bit - bit / 9 + 1;
}

/// Row 0 is the top, where the dark squares read 32 down to 29.
[[nodiscard]] constexpr Cell cell_of(Square square) {
    const int index = square_count - number_of(square);
    const int y = index / 4;
    return {index % 4 * 2 + (y + 1) % 2, y};
}

/// Empty for a light square, and off the board.
[[nodiscard]] constexpr std::optional<Square> square_at(Cell cell) {
    if (!board_extent.contains(cell) || (cell.x + cell.y) % 2 == 0) {
        return std::nullopt;
    }
    return square_numbered(square_count - cell.y * 4 - cell.x / 2);
}

/// A bitboard. It works in a range `for`, in the order of the squares' numbers.
class SquareSet {
public:
    class Iterator {
    public:
        explicit constexpr Iterator(std::uint64_t bits) : bits_{bits} {}
        constexpr Square operator*() const { return static_cast<Square>(std::countr_zero(bits_)); }
        constexpr void operator++() { bits_ &= bits_ - 1; }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t bits_;
    };

    /// Trivial, so that a move list costs nothing to declare. `SquareSet{}` is empty.
    SquareSet() = default;
    explicit constexpr SquareSet(Square square) : bits_{1ULL << static_cast<unsigned>(square)} {}

    [[nodiscard]] static constexpr SquareSet of_bits(std::uint64_t bits) { return SquareSet{bits}; }

    template <typename... Numbers>
    [[nodiscard]] static constexpr SquareSet numbered(Numbers... numbers) {
        return (SquareSet{square_numbered(numbers)} | ...);
    }

    /// The squares numbered `first` to `last`, both included.
    [[nodiscard]] static constexpr SquareSet range(int first, int last) {
        SquareSet set{};
        for (int number = first; number <= last; ++number) {
            set |= numbered(number);
        }
        return set;
    }

    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
    [[nodiscard]] constexpr bool contains(Square square) const {
        return !(*this & SquareSet{square}).empty();
    }

    /// Every square moved one step; those that leave the board are lost.
    [[nodiscard]] constexpr SquareSet shifted(Direction direction) const {
        return SquareSet{std::rotl(bits_, offset_of(direction)) & board_bits};
    }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator{bits_}; }
    [[nodiscard]] static constexpr Iterator end() { return Iterator{0}; }

    constexpr SquareSet operator~() const { return SquareSet{~bits_ & board_bits}; }
    constexpr SquareSet operator&(SquareSet other) const { return SquareSet{bits_ & other.bits_}; }
    constexpr SquareSet operator|(SquareSet other) const { return SquareSet{bits_ | other.bits_}; }
    constexpr SquareSet operator-(SquareSet other) const { return SquareSet{bits_ & ~other.bits_}; }
    constexpr SquareSet& operator|=(SquareSet other) { return *this = *this | other; }
    constexpr SquareSet& operator-=(SquareSet other) { return *this = *this - other; }
    bool operator==(const SquareSet&) const = default;

private:
    static constexpr std::uint64_t board_bits = 0b11111111'0'11111111'0'11111111'0'11111111;

    explicit constexpr SquareSet(std::uint64_t bits) : bits_{bits} {}

    std::uint64_t bits_;
};

}  // namespace parlor::checkers
