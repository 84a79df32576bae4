#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace parlor::checkers::endgame {

using Word = std::uint64_t;
inline constexpr std::size_t word_bits = 64;

[[nodiscard]] constexpr std::size_t words_for(std::size_t bits) {
    return (bits + word_bits - 1) / word_bits;
}

/// Calls `visit` with the place of each bit that is set.
template <typename Visit>
void for_each_bit(Word word, const Visit& visit) {
    for (; word != 0; word &= word - 1) {
        visit(static_cast<std::size_t>(std::countr_zero(word)));
    }
}

/// Bits in rows and columns, kept as strips 64 columns wide with a word for each row. Threads may
/// change different strips at once.
class BitMatrix {
public:
    BitMatrix() = default;
    BitMatrix(std::size_t rows, std::size_t columns)
        : height_{words_for(rows) * word_bits},
          strips_{words_for(columns)},
          words_(height_ * strips_) {}

    [[nodiscard]] std::size_t strips() const { return strips_; }
    [[nodiscard]] std::span<Word> strip(std::size_t index) {
        return {&words_[index * height_], height_};
    }
    [[nodiscard]] std::span<const Word> strip(std::size_t index) const {
        return {&words_[index * height_], height_};
    }

    /// The bits of a row from `column` to the end of its strip, the first lowest.
    [[nodiscard]] Word bits_from(std::size_t row, std::size_t column) const {
        return words_[column / word_bits * height_ + row] >> (column % word_bits);
    }
    [[nodiscard]] bool at(std::size_t row, std::size_t column) const {
        return (bits_from(row, column) & 1U) != 0;
    }

    /// A strip of the matrix that has this one's rows as its columns.
    [[nodiscard]] std::vector<Word> transposed_strip(std::size_t index) const;

private:
    std::size_t height_ = 0;
    std::size_t strips_ = 0;
    std::vector<Word> words_;
};

}  // namespace parlor::checkers::endgame
