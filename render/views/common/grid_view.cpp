#include "render/views/common/grid_view.hpp"

#include <utility>

#include <fmt/format.h>

#include "engine/core/board.hpp"
#include "engine/core/parallel.hpp"
#include "render/views/common/square_label.hpp"
#include "render/views/common/wood.hpp"

namespace parlor::render {

float GridView::aspect(const State& state) const {
    // The frame adds the same to both sides.
    const Extent extent = shape(state).extent;
    const float frame = 0.08F * real(std::max(extent.width, extent.height));
    return (real(extent.width) + frame) / (real(extent.height) + frame);
}

std::string GridView::label(const State& /*state*/, Cell cell) const {
    return fmt::format("{},{}", cell.x, cell.y);
}

std::string GridView::edge_label(const State& /*state*/, Cell cell, Edge edge) const {
    if (edge == Edge::Bottom || edge == Edge::Left) {
        return std::to_string(edge == Edge::Bottom ? cell.x : cell.y);
    }
    return {};
}

Reaction GridView::adjust(Cell /*cell*/, int step, const Scene& scene) {
    return step == 0 ? cancel(scene) : Reaction{};
}

std::optional<Cell> GridView::focus(const Grid& grid) const {
    if (shows_cursor_) {
        return grid.shape().extent.contains(*cursor_) ? cursor_ : std::nullopt;
    }
    return pointer_ ? grid.cell_at(*pointer_) : std::nullopt;
}

std::optional<Point> GridView::drag_point() const {
    return is_dragging_ ? pointer_ : std::nullopt;
}

Reaction GridView::handle(const Input& input, const Scene& scene) {
    const Grid grid{shape(scene.state()), scene};
    switch (input.kind) {
        case Input::Kind::Press: return press(input.at, scene, grid);
        case Input::Kind::Release: return release(input.at, scene, grid);
        case Input::Kind::Motion: return move_pointer(input.at, scene, grid);
        case Input::Kind::Arrow: return move_cursor(input.step, scene, grid);
        case Input::Kind::Cycle:
            pointer_ = input.at;
            shows_cursor_ = false;
            [[fallthrough]];
        case Input::Kind::Adjust:
            return focus(grid) ? adjust(*focus(grid), input.step.y, scene) : Reaction{};
        case Input::Kind::Confirm:
            return shows_cursor_ && focus(grid) ? pick(*cursor_, scene)
                                                : move_cursor({}, scene, grid);
        case Input::Kind::Cancel: break;
    }
    return cancel(scene);
}

Reaction GridView::press(Point at, const Scene& scene, const Grid& grid) {
    pointer_ = at;
    shows_cursor_ = false;
    is_dragging_ = false;
    const auto cell = grid.cell_at(at);
    was_held_ = cell && cell == held(scene);
    Reaction reaction;
    if (!was_held_) {
        reaction = cell ? pick(*cell, scene) : miss(scene);
    }
    const bool grabs = cell && cell == held(scene) && !reaction.move;
    grabbed_at_ = grabs ? std::optional{at} : std::nullopt;
    reaction.redraws = true;
    return reaction;
}

Reaction GridView::release(Point at, const Scene& scene, const Grid& grid) {
    const bool was_dragged = std::exchange(is_dragging_, false);
    if (!std::exchange(grabbed_at_, std::nullopt) || !held(scene)) {
        return {.redraws = was_dragged};
    }
    const auto cell = grid.cell_at(at);
    Reaction reaction;
    if (cell != held(scene)) {
        reaction = cell ? drop(*cell, scene) : miss(scene);
    } else if (was_held_ && !was_dragged) {
        reaction = pick(*cell, scene);
    }
    reaction.redraws = true;
    return reaction;
}

Reaction GridView::move_pointer(Point at, const Scene& scene, const Grid& grid) {
    const auto before = focus(grid);
    const bool hides_cursor = grid.cell_at(at) && std::exchange(shows_cursor_, false);
    pointer_ = at;
    if (!held(scene)) {
        grabbed_at_.reset();
        is_dragging_ = false;
    }
    // The pointer often moves a little during a click, and that is not a drag.
    if (grabbed_at_ && length(at - *grabbed_at_) > std::max(4.F, grid.cell_size() * 0.08F)) {
        is_dragging_ = true;
    }
    return {.redraws = is_dragging_ || hides_cursor || (scene.may_move && focus(grid) != before)};
}

Reaction GridView::move_cursor(Cell step, const Scene& scene, const Grid& grid) {
    const Extent extent = grid.shape().extent;
    if (!cursor_ || !extent.contains(*cursor_)) {
        cursor_ = held(scene).value_or(home_cell(scene));
    } else if (const Cell next = grid.on_screen(*cursor_) + step;
               shows_cursor_ && extent.contains(next)) {
        cursor_ = grid.on_screen(next);
    }
    shows_cursor_ = true;
    return {.redraws = true};
}

void GridView::draw(Canvas canvas, const Scene& scene) {
    const Grid grid{shape(scene.state()), scene};
    draw_board(canvas, scene, grid);
    draw_contents(canvas, scene, grid);
    if (scene.shows_labels) {
        draw_labels(canvas, scene.state(), grid);
    }
    if (shows_cursor_ && focus(grid)) {
        // Light within dark, so that it shows on any square.
        const float width = std::max(2.F, std::round(grid.cell_size() * 0.04F));
        const RoundedRect box{grid.rect(*cursor_), 2 * width};
        canvas.fill(Outline{box, 2 * width}, pure_black.faded(0.85F));
        canvas.fill(Outline{RoundedRect{box.rect.inset(width / 2), box.radius * 0.75F}, width},
                    pure_white);
    }
}

void GridView::draw_board(Canvas canvas, const Scene& scene, const Grid& grid) {
    const Theme& theme = scene.theme;
    const float frame = grid.frame_width();
    const Rect whole = grid.surface().inset(-frame - frame_shadow_reach(frame));
    if (grid != board_grid_ || theme != board_theme_) {
        board_grid_ = grid;
        board_theme_ = theme;
        board_ = {};  // Frees the old picture before the new one is made.
        board_ = Image{rounded(whole.width), rounded(whole.height)};
        const Canvas picture{board_, canvas.fonts()};
        const Point shift = Point{} - whole.corner();
        if (frame > 0) {
            draw_frame(picture, grid.surface().moved(shift), frame, theme);
        }
        // The wood is the slowest part of the first frame. No two cells share a pixel.
        const std::vector<Cell> cells = cells_of(grid.shape().extent);
        ParallelFor{std::min(core_count(), 4)}.run(cells.size(), [&](std::size_t index) {
            const Cell cell = cells[index];
            const Rect rect = grid.rect(cell).moved(shift);
            draw_veneer(picture, rect, grid.is_dark(cell) ? theme.dark_square : theme.light_square,
                        theme,
                        (cell.x + cell.y) % 2 == 0 ? Veneer::Grain::Across : Veneer::Grain::Down,
                        grid.cell_size(), cell.x * 64 + cell.y);
            if (!grid.shape().is_checkered) {
                picture.clipped(rect).fill(
                    Outline{RoundedRect{rect}, std::ceil(grid.cell_size() / 160)},
                    theme.has_outlines ? pure_black : theme.dark_square.faded(0.45F));
            }
        });
        if (frame > 0) {
            grid.shape().has_labels_inside ? draw_inner_labels(picture, scene, grid, shift)
                                           : draw_edge_labels(picture, scene, grid, shift);
        }
    }
    canvas.draw(board_, whole.corner());
}

void GridView::draw_edge_labels(Canvas canvas, const Scene& scene, const Grid& grid,
                                Point shift) const {
    const TextStyle style{std::max(10.F, grid.frame_width() * 0.44F), scene.theme.frame_text};
    if (grid.frame_width() < style.size * 1.5F) {
        return;
    }
    // Where the cells are too small for every label, every fifth has one.
    const int every = grid.cell_size() < style.size * 1.7F ? 5 : 1;
    const float reach = (grid.cell_size() + grid.frame_width()) / 2 + 1;
    const auto write = [&](Cell place, Edge edge, Point outward) {
        const Cell cell = grid.on_screen(place);
        if ((outward.x == 0 ? cell.x : cell.y) % every == 0) {
            canvas.text_at(edge_label(scene.state(), cell, edge),
                           grid.centre(cell) + shift + outward * reach, style);
        }
    };
    const Extent extent = grid.shape().extent;
    for (int x = 0; x < extent.width; ++x) {
        write({x, 0}, Edge::Top, {0, -1});
        write({x, extent.height - 1}, Edge::Bottom, {0, 1});
    }
    for (int y = 0; y < extent.height; ++y) {
        write({0, y}, Edge::Left, {-1, 0});
        write({extent.width - 1, y}, Edge::Right, {1, 0});
    }
}

void GridView::draw_inner_labels(Canvas canvas, const Scene& scene, const Grid& grid,
                                 Point shift) const {
    constexpr float smallest_cell = 34;
    if (grid.cell_size() < smallest_cell) {
        return;
    }
    const TextStyle style{std::max(8.F, std::round(grid.cell_size() * 0.135F)),
                          legible_on(scene.theme.dark_square, scene.theme.light_square)};
    for (const Cell cell : cells_of(grid.shape().extent)) {
        if (const std::string text = label(scene.state(), cell); !text.empty()) {
            const Point corner = grid.rect(cell).corner() + shift + Point{1, 1} * (style.size / 6);
            canvas.text(text, {corner.x, corner.y, grid.cell_size(), style.size}, style);
        }
    }
}

void GridView::draw_labels(Canvas canvas, const State& state, const Grid& grid) const {
    const TextStyle style{std::clamp(grid.cell_size() * 0.16F, 9.F, 28.F), pure_white};
    // Where the cells are too small for every label, every fifth has one.
    const Extent extent = grid.shape().extent;
    const float widest =
        canvas.fonts().width(label(state, {extent.width - 1, extent.height - 1}), style);
    const int every = widest + style.size / 2 > grid.cell_size() ? 5 : 1;
    for (const Cell cell : cells_of(extent)) {
        const bool is_labelled = cell.x % every == 0 && cell.y % every == 0;
        if (const std::string text = is_labelled ? label(state, cell) : ""; !text.empty()) {
            draw_square_label(canvas, text, grid.rect(cell).corner(), style);
        }
    }
}

}  // namespace parlor::render
