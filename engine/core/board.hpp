#pragma once

#include <cassert>
#include <cstddef>
#include <vector>

#include "engine/core/cell.hpp"

namespace parlor {

/// Every cell of an extent, in reading order.
[[nodiscard]] inline std::vector<Cell> cells_of(Extent extent) {
    std::vector<Cell> cells;
    for (int y = 0; y < extent.height; ++y) {
        for (int x = 0; x < extent.width; ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

/// A rectangle of values, for text and drawing. Searches keep their own packed positions.
template <typename T>
class Board {
public:
    explicit Board(Extent extent, const T& fill = T{})
        : extent_{extent},
          values_(static_cast<std::size_t>(extent.width) * static_cast<std::size_t>(extent.height),
                  fill) {}

    [[nodiscard]] Extent extent() const { return extent_; }
    [[nodiscard]] T& operator[](Cell cell) { return values_[index(cell)]; }
    [[nodiscard]] const T& operator[](Cell cell) const { return values_[index(cell)]; }
    bool operator==(const Board&) const = default;

private:
    [[nodiscard]] std::size_t index(Cell cell) const {
        assert(extent_.contains(cell));
        const int offset = cell.y * extent_.width + cell.x;
        return static_cast<std::size_t>(offset);
    }

    Extent extent_;
    std::vector<T> values_;
};

}  // namespace parlor
