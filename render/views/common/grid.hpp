#pragma once

#include <optional>

#include "engine/core/cell.hpp"
#include "render/views/common/scene.hpp"

namespace parlor::render {

/// What kind of board a grid game has.
struct GridShape {
    Extent extent;
    /// Dark squares where x + y is odd, counting from the top left. Otherwise all are light.
    bool is_checkered = true;
    /// Row 0 is at the bottom.
    bool counts_upwards = false;
    /// The dark squares are the others, where x + y is even.
    bool is_mirrored = false;
    /// Each cell's label is written small in its corner, and the frame has none.
    bool has_labels_inside = false;
    /// Tells apart boards that differ only in their labels.
    int labelling = 0;

    bool operator==(const GridShape&) const = default;
};

/// Where a game's cells lie on the screen. Drawing and clicking both go through this, so they agree
/// at every size.
class Grid {
public:
    Grid(const GridShape& shape, const Scene& scene);

    [[nodiscard]] const GridShape& shape() const { return shape_; }
    /// The side of a cell: a whole number of pixels.
    [[nodiscard]] float cell_size() const { return cell_size_; }
    [[nodiscard]] float frame_width() const { return frame_width_; }
    /// All the cells, without the frame.
    [[nodiscard]] const Rect& surface() const { return surface_; }

    [[nodiscard]] Rect rect(Cell cell) const;
    [[nodiscard]] Point centre(Cell cell) const { return rect(cell).centre(); }
    [[nodiscard]] std::optional<Cell> cell_at(Point point) const;

    /// From the game's cell to its column and row on the screen, or back: it is its own inverse.
    [[nodiscard]] Cell on_screen(Cell cell) const;
    [[nodiscard]] bool is_dark(Cell cell) const;

    bool operator==(const Grid&) const = default;

private:
    GridShape shape_;
    bool is_flipped_;
    float frame_width_ = 0;
    float cell_size_ = 1;
    Rect surface_;
};

}  // namespace parlor::render
