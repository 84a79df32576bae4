#include "engine/checkers/tables/slices/lane.hpp"

#include <utility>

#include "engine/search/vectorised.hpp"

namespace parlor::checkers::endgame {
namespace {

/// Exchanges the off-diagonal quarters of every square of bits that is twice `half` wide.
template <std::size_t half>
void exchange_quarters(Tile& tile) {
    constexpr Word low_halves = ~Word{0} / ((Word{1} << half) + 1);
    for (std::size_t top = 0; top < lane_bits; top += 2 * half) {
        for (std::size_t row = top; row < top + half; ++row) {
            Lane& upper = tile[row];
            Lane& lower = tile[row + half];
            const Lane differing = Lane::of([&](std::size_t at) {
                return ((upper.words[at] >> half) ^ lower.words[at]) & low_halves;
            });
            upper ^= Lane::of([&](std::size_t at) { return differing.words[at] << half; });
            lower ^= differing;
        }
    }
    if constexpr (half > 1) {
        exchange_quarters<half / 2>(tile);
    }
}

}  // namespace

void transpose(Tile& tile) {
    vectorised([&] {
        exchange_quarters<word_bits / 2>(tile);
        for (std::size_t row = 0; row < word_bits; ++row) {
            for (std::size_t far = 1; far < lane_words; ++far) {
                for (std::size_t near = 0; near < far; ++near) {
                    std::swap(tile[near * word_bits + row].words[far],
                              tile[far * word_bits + row].words[near]);
                }
            }
        }
    });
}

}  // namespace parlor::checkers::endgame
