#include "engine/checkers/tables/bit_matrix.hpp"

#include <algorithm>

namespace parlor::checkers::endgame {
namespace {

/// Transposes 64 words by exchanging the off-diagonal quarters of ever smaller squares.
template <std::size_t half = word_bits / 2>
void transpose(Word* tile) {
    constexpr Word low_halves = ~Word{0} / ((Word{1} << half) + 1);
    for (std::size_t top = 0; top < word_bits; top += 2 * half) {
        for (std::size_t row = top; row < top + half; ++row) {
            const Word differing = ((tile[row] >> half) ^ tile[row + half]) & low_halves;
            tile[row] ^= differing << half;
            tile[row + half] ^= differing;
        }
    }
    if constexpr (half > 1) {
        transpose<half / 2>(tile);
    }
}

}  // namespace

std::vector<Word> BitMatrix::transposed_strip(std::size_t index) const {
    // Copying first lets the scattered reads overlap.
    std::vector<Word> words(strips_ * word_bits);
    for (std::size_t tile = 0; tile < strips_; ++tile) {
        std::copy_n(&strip(tile)[index * word_bits], word_bits, &words[tile * word_bits]);
    }
    for (std::size_t tile = 0; tile < strips_; ++tile) {
        transpose(&words[tile * word_bits]);
    }
    return words;
}

}  // namespace parlor::checkers::endgame
