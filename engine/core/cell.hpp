#pragma once

namespace parlor {

/// A place on a rectangular board, or the step from one place to another.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// How many cells a board has each way.
struct Extent {
    int width = 0;
    int height = 0;

    bool operator==(const Extent&) const = default;
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }
};

}  // namespace parlor
