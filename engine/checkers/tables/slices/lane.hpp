#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/checkers/tables/bit_matrix.hpp"
#include "engine/search/large_pages.hpp"

namespace parlor::checkers::endgame {

inline constexpr std::size_t lane_words = 4;
inline constexpr std::size_t lane_bits = lane_words * word_bits;

/// As many bits as one vector instruction works on.
struct alignas(lane_words * sizeof(Word)) Lane {
    std::array<Word, lane_words> words;

    template <typename Operation>
    [[nodiscard]] static constexpr Lane of(const Operation& word_at) {
        return {{word_at(0), word_at(1), word_at(2), word_at(3)}};
    }

    [[nodiscard]] constexpr bool any() const {
        return (words[0] | words[1] | words[2] | words[3]) != 0;
    }
    [[nodiscard]] constexpr bool has(std::size_t bit) const {
        return ((words[bit / word_bits] >> (bit % word_bits)) & 1U) != 0;
    }
    constexpr void set(std::size_t bit) { words[bit / word_bits] |= Word{1} << (bit % word_bits); }

    constexpr Lane operator~() const {
        return of([&](std::size_t at) { return ~words[at]; });
    }
    constexpr Lane operator&(const Lane& other) const {
        return of([&](std::size_t at) { return words[at] & other.words[at]; });
    }
    constexpr Lane operator|(const Lane& other) const {
        return of([&](std::size_t at) { return words[at] | other.words[at]; });
    }
    constexpr Lane operator^(const Lane& other) const {
        return of([&](std::size_t at) { return words[at] ^ other.words[at]; });
    }
    /// The bits of this one that `other` lacks.
    constexpr Lane operator-(const Lane& other) const { return *this & ~other; }
    constexpr Lane& operator|=(const Lane& other) { return *this = *this | other; }
    constexpr Lane& operator^=(const Lane& other) { return *this = *this ^ other; }
    constexpr Lane& operator-=(const Lane& other) { return *this = *this - other; }
};

template <typename Visit>
void for_each_bit(const Lane& lane, const Visit& visit) {
    for (std::size_t word = 0; word < lane_words; ++word) {
        for_each_bit(lane.words[word], [&](std::size_t bit) { visit(word * word_bits + bit); });
    }
}

/// A square of bits.
using Tile = std::array<Lane, lane_bits>;

void transpose(Tile& tile);

/// Bits in rows and columns, kept as strips one lane wide. Both sizes are multiples of `lane_bits`.
class LaneMatrix {
public:
    LaneMatrix(std::size_t rows, std::size_t columns)
        : rows_{rows}, lanes_(rows * (columns / lane_bits)) {}

    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] std::size_t strips() const { return lanes_.size() / rows_; }
    [[nodiscard]] std::size_t bytes() const { return lanes_.size() * sizeof(Lane); }

    /// One strip after another.
    [[nodiscard]] std::span<Lane> lanes() { return lanes_; }
    [[nodiscard]] std::span<const Lane> lanes() const { return lanes_; }
    [[nodiscard]] Lane* strip(std::size_t index) { return &lanes_[index * rows_]; }
    [[nodiscard]] const Lane* strip(std::size_t index) const { return &lanes_[index * rows_]; }

private:
    std::size_t rows_;
    std::vector<Lane, LargePages<Lane>> lanes_;
};

}  // namespace parlor::checkers::endgame
