#include "engine/queen/cold.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace parlor::queen {
namespace {

/// Newton's method, which in whole numbers falls to the root from above and stops there.
std::int64_t floor_sqrt(std::int64_t value) {
    std::int64_t root = value;
    for (std::int64_t next = (root + 1) / 2; next < root;) {
        root = next;
        next = (root + value / root) / 2;
    }
    return root;
}

/// The y of the cold square in column n, which is also the x of the one in row n.
int partner_of(int n) {
    // Every number is either the smaller or the larger coordinate of one pair. Since 1/φ = φ - 1,
    // this many pairs after the goal have a smaller coordinate of at most n.
    const std::int64_t pairs = floor_times_phi(n + 1) - (n + 1);
    return static_cast<int>(floor_times_phi(pairs) == n ? n + pairs : pairs);
}

}  // namespace

std::int64_t floor_times_phi(std::int64_t k) {
    // kφ = (k + √(5k²)) / 2. With doubles it goes wrong by k = 102,334,155.
    return (k + floor_sqrt(5 * k * k)) / 2;
}

Cell cold_square(int pair) {
    const auto x = static_cast<int>(floor_times_phi(pair));
    return {x, x + pair};
}

int pair_of(Cell cold) {
    return std::abs(cold.x - cold.y);
}

int last_pair_within(int size) {
    // Pair k reaches out to ⌊kφ²⌋, so this is ⌊size / φ²⌋, and 1/φ² = 2 - φ.
    return static_cast<int>(2 * std::int64_t{size} - floor_times_phi(size) - 1);
}

bool is_cold(Cell square) {
    return partner_of(square.x) == square.y;
}

std::optional<Cell> first_cold_from(Cell square) {
    std::optional<Cell> first;
    const auto consider = [&](Cell cold) {
        const auto order = [](Cell cell) { return std::pair{pair_of(cell), cell.x}; };
        if (!first || order(cold) < order(*first)) {
            first = cold;
        }
    };
    if (const int x = partner_of(square.y); x < square.x) {
        consider({x, square.y});
    }
    if (const int y = partner_of(square.x); y < square.y) {
        consider({square.x, y});
    }
    const auto slide =
        static_cast<int>(std::min(square.x, square.y) - floor_times_phi(pair_of(square)));
    if (slide > 0) {
        consider(square - Cell{slide, slide});
    }
    return first;
}

}  // namespace parlor::queen
