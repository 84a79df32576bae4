#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace parlor::sequencium {

/// A cell's number, in reading order from 0.
using Index = std::size_t;

/// A set of cells, one bit each. It works in a range `for`, in reading order.
template <std::size_t Words>
class CellSet {
public:
    static constexpr std::size_t word_bits = 64;
    static constexpr std::size_t capacity = Words * word_bits;

    [[nodiscard]] static constexpr CellSet of(Index cell) {
        CellSet set;
        set.words_[word_of(cell)] = std::uint64_t{1} << (cell % word_bits);
        return set;
    }

    [[nodiscard]] constexpr bool empty() const { return *this == CellSet{}; }
    [[nodiscard]] constexpr bool contains(Index cell) const { return !(*this & of(cell)).empty(); }

    [[nodiscard]] constexpr int size() const {
        int count = 0;
        for (const std::uint64_t word : words_) {
            count += std::popcount(word);
        }
        return count;
    }

    /// The set must not be empty.
    [[nodiscard]] constexpr Index first() const {
        std::size_t i = 0;
        while (i + 1 < Words && words_[i] == 0) {
            ++i;
        }
        return i * word_bits + static_cast<Index>(std::countr_zero(words_[i]));
    }

    [[nodiscard]] constexpr const std::array<std::uint64_t, Words>& words() const { return words_; }

    /// Every cell's number raised by `count`, which is from 1 to 63.
    [[nodiscard]] constexpr CellSet operator<<(std::size_t count) const {
        return by_word([&](std::size_t i) {
            return words_[i] << count | (i > 0 ? words_[i - 1] >> (word_bits - count) : 0);
        });
    }
    [[nodiscard]] constexpr CellSet operator>>(std::size_t count) const {
        return by_word([&](std::size_t i) {
            return words_[i] >> count | (i + 1 < Words ? words_[i + 1] << (word_bits - count) : 0);
        });
    }
    [[nodiscard]] constexpr CellSet operator|(CellSet other) const {
        return by_word([&](std::size_t i) { return words_[i] | other.words_[i]; });
    }
    [[nodiscard]] constexpr CellSet operator&(CellSet other) const {
        return by_word([&](std::size_t i) { return words_[i] & other.words_[i]; });
    }
    [[nodiscard]] constexpr CellSet operator-(CellSet other) const {
        return by_word([&](std::size_t i) { return words_[i] & ~other.words_[i]; });
    }
    constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
    constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }

    /// Word by word: the arrays' own comparison calls memcmp, which is far slower.
    constexpr bool operator==(const CellSet& other) const {
        std::uint64_t difference = 0;
        for (std::size_t i = 0; i < Words; ++i) {
            difference |= words_[i] ^ other.words_[i];
        }
        return difference == 0;
    }

    // A set is its own iterator: it stands for the cells not yet visited.
    [[nodiscard]] constexpr CellSet begin() const { return *this; }
    [[nodiscard]] constexpr CellSet end() const { return {}; }
    [[nodiscard]] constexpr Index operator*() const {
        const Index cell = first();
        // A loop never reads an empty set. Unless it is told so, GCC 14 warns of that index.
        if (cell >= capacity) {
            __builtin_unreachable();
        }
        return cell;
    }
    constexpr CellSet& operator++() {
        std::uint64_t& word = words_[word_of(first())];
        word &= word - 1;
        return *this;
    }

private:
    [[nodiscard]] static constexpr std::size_t word_of(Index cell) {
        return Words == 1 ? 0 : cell / word_bits;
    }

    template <typename Formula>
    [[nodiscard]] static constexpr CellSet by_word(const Formula& formula) {
        CellSet set;
        for (std::size_t i = 0; i < Words; ++i) {
            set.words_[i] = formula(i);
        }
        return set;
    }

    std::array<std::uint64_t, Words> words_{};
};

/// Holds any grid. The code is written for either kind of set, because on grids that fit one
/// machine word, `SmallSet` searches much faster.
using LargeSet = CellSet<3>;
using SmallSet = CellSet<1>;

}  // namespace parlor::sequencium
