#include "render/views/common/grid.hpp"

namespace parlor::render {

Grid::Grid(const GridShape& shape, const Scene& scene)
    : shape_{shape}, is_flipped_{scene.is_flipped} {
    const Rect area = scene.area;
    const float columns = real(shape.extent.width);
    const float rows = real(shape.extent.height);
    if (!scene.is_borderless) {
        const float longer_side =
            std::min(area.width / columns, area.height / rows) * std::max(columns, rows);
        frame_width_ = std::round(std::max(longer_side * 0.037F, std::min(18.F, longer_side / 20)));
    }
    const Rect room = area.inset(frame_width_);
    cell_size_ = std::max(1.F, std::floor(std::min(room.width / columns, room.height / rows)));
    surface_ = Rect::around(area.centre(), cell_size_ * columns, cell_size_ * rows);
    surface_.x = std::floor(surface_.x);
    surface_.y = std::floor(surface_.y);
    if (!scene.is_borderless) {
        // The frame takes up what rounding has left over, so that the board fills its area.
        frame_width_ = std::max(
            0.F,
            std::floor(std::min(area.width - surface_.width, area.height - surface_.height) / 2));
    }
}

Cell Grid::on_screen(Cell cell) const {
    return {is_flipped_ ? shape_.extent.width - 1 - cell.x : cell.x,
            is_flipped_ != shape_.counts_upwards ? shape_.extent.height - 1 - cell.y : cell.y};
}

bool Grid::is_dark(Cell cell) const {
    const int row = shape_.counts_upwards ? shape_.extent.height - 1 - cell.y : cell.y;
    return shape_.is_checkered && (cell.x + row) % 2 == (shape_.is_mirrored ? 0 : 1);
}

Rect Grid::rect(Cell cell) const {
    const Cell place = on_screen(cell);
    return {surface_.x + real(place.x) * cell_size_, surface_.y + real(place.y) * cell_size_,
            cell_size_, cell_size_};
}

std::optional<Cell> Grid::cell_at(Point point) const {
    if (!surface_.contains(point)) {
        return std::nullopt;
    }
    const Point offset = point - surface_.corner();
    const auto size = static_cast<int>(cell_size_);
    const Cell place{static_cast<int>(offset.x) / size, static_cast<int>(offset.y) / size};
    return shape_.extent.contains(place) ? std::optional{on_screen(place)} : std::nullopt;
}

}  // namespace parlor::render
