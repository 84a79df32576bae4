#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// A position of 8x8 as the network sees it: 128 bits, each an input that is on or off.
struct Inputs {
    static constexpr std::size_t count = 128;

    /// The men and the kings. Black's are in the low half of each word and White's in the high.
    std::array<std::uint64_t, 2> words;
    /// A bit's number XORed with this is the input that it stands for. With White to move that
    /// turns the board round and swaps the colours, so the network only ever plays Black.
    unsigned turning;

    [[nodiscard]] static constexpr Inputs of(const Position& position) {
        const std::uint64_t pieces = packed(position.black) | packed(position.white) << 32U;
        const std::uint64_t kings = packed(position.kings) * 0x1'0000'0001ULL;
        const unsigned turning = position.mover == Side::Black ? 0 : 63;
        // Who has "the move" is a parity, which a network cannot learn, so it is told. The input
        // for a man of the mover's on square 32 is free for that, since it would be a king.
        constexpr std::uint64_t blacks_system = 0x0F0F'0F0F'0F0F'0F0FULL;
        const std::uint64_t system = turning == 0 ? blacks_system : ~blacks_system;
        const auto has_the_move = static_cast<std::uint64_t>(std::popcount(pieces & system) % 2);
        return {{(pieces & ~kings) | has_the_move << (31U ^ turning), pieces & kings}, turning};
    }

    [[nodiscard]] constexpr std::size_t input(std::size_t word, int bit) const {
        return word * 64 + (static_cast<unsigned>(bit) ^ turning);
    }

private:
    /// Without the gaps, so that square n is bit n - 1.
    [[nodiscard]] static constexpr std::uint64_t packed(SquareSet squares) {
        const std::uint64_t bits = squares.bits();
        return (bits & 0xFFU) | (bits >> 1U & 0xFF00U) | (bits >> 2U & 0xFF'0000U) |
               (bits >> 3U & 0xFF00'0000U);
    }
};

/// The same for a board of 10x10, which takes a word for each kind of piece.
struct LargeInputs {
    static constexpr std::size_t count = 256;

    /// Black's men, White's men, Black's kings and White's kings.
    std::array<std::uint64_t, 4> words;
    unsigned turning;

    [[nodiscard]] static constexpr LargeInputs of(const Position& position) {
        // The board's 54 bits are put in the middle of the word, so that reversing it turns them.
        const auto word = [](SquareSet squares) { return squares.bits() << 5U; };
        return {{word(position.men(Side::Black)), word(position.men(Side::White)),
                 word(position.black & position.kings), word(position.white & position.kings)},
                position.mover == Side::Black ? 0U : 127U};
    }

    [[nodiscard]] constexpr std::size_t input(std::size_t word, int bit) const {
        return (word * 64 + static_cast<unsigned>(bit)) ^ turning;
    }
};

[[nodiscard]] constexpr bool has_large_inputs(const Rules& rules) {
    return rules.geometry.square_count() > square_count;
}

/// The game has a network for each of its phases, by the number of pieces.
inline constexpr std::size_t phase_count = 4;

[[nodiscard]] constexpr std::size_t phase_of(const Position& position) {
    const int pieces = position.piece_count();
    const auto phase = [pieces](int second, int third, int fourth) {
        return static_cast<std::size_t>(pieces >= second) +
               static_cast<std::size_t>(pieces >= third) +
               static_cast<std::size_t>(pieces >= fourth);
    };
    return has_large_inputs(position.rules()) ? phase(9, 17, 27) : phase(8, 12, 16);
}

}  // namespace parlor::checkers
