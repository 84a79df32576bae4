#include "engine/queen/position.hpp"

#include <algorithm>

namespace parlor::queen {

bool Position::allows(Cell target) const {
    if (!queen) {
        return Extent{size, size}.contains(target) && target != goal;
    }
    if (!Extent{queen->x + 1, queen->y + 1}.contains(target) || target == *queen) {
        return false;
    }
    const Cell step = *queen - target;
    return step.x == 0 || step.y == 0 || step.x == step.y;
}

std::uint64_t Position::target_count() const {
    if (!queen) {
        const auto side = static_cast<std::uint64_t>(size);
        return side * side - 1;
    }
    const auto x = static_cast<std::uint64_t>(queen->x);
    const auto y = static_cast<std::uint64_t>(queen->y);
    return x + y + std::min(x, y);
}

Cell Position::nth_target(std::uint64_t index) const {
    if (!queen) {
        const auto side = static_cast<std::uint64_t>(size);
        return {static_cast<int>((index + 1) / side), static_cast<int>((index + 1) % side)};
    }
    // Left, then down, then diagonally, each from the nearest square.
    const auto x = static_cast<std::uint64_t>(queen->x);
    const auto y = static_cast<std::uint64_t>(queen->y);
    if (index < x) {
        return *queen - Cell{static_cast<int>(index) + 1, 0};
    }
    if (index < x + y) {
        return *queen - Cell{0, static_cast<int>(index - x) + 1};
    }
    const int distance = static_cast<int>(index - x - y) + 1;
    return *queen - Cell{distance, distance};
}

}  // namespace parlor::queen
