#pragma once

#include <optional>
#include <string>

#include "render/views/common/grid.hpp"
#include "render/views/common/view.hpp"

namespace parlor::render {

/// What views of a rectangular board share: the wooden board and its labels, and turning the
/// pointer and the keyboard cursor into cells.
class GridView : public View {
public:
    void draw(Canvas canvas, const Scene& scene) final;
    [[nodiscard]] Reaction handle(const Input& input, const Scene& scene) final;
    [[nodiscard]] float aspect(const State& state) const final;
    [[nodiscard]] bool has_cursor() const final { return shows_cursor_; }

protected:
    enum class Edge : std::uint8_t { Top, Bottom, Left, Right };

    [[nodiscard]] virtual GridShape shape(const State& state) const = 0;
    /// Everything that lies on the board.
    virtual void draw_contents(Canvas canvas, const Scene& scene, const Grid& grid) = 0;

    /// A cell's position, for the debug overlay: "x,y" by default. Empty for none.
    [[nodiscard]] virtual std::string label(const State& state, Cell cell) const;
    /// What the frame says beside a cell on that edge of the screen: by default x below the board
    /// and y to its left.
    [[nodiscard]] virtual std::string edge_label(const State& state, Cell cell, Edge edge) const;
    /// Where the keyboard cursor first appears.
    [[nodiscard]] virtual Cell home_cell(const Scene& /*scene*/) const { return {}; }

    /// A click or Enter on a cell.
    [[nodiscard]] virtual Reaction pick(Cell cell, const Scene& scene) = 0;
    /// A click or a drop off the board.
    [[nodiscard]] virtual Reaction miss(const Scene& scene) { return cancel(scene); }
    /// Escape.
    [[nodiscard]] virtual Reaction cancel(const Scene& /*scene*/) { return {}; }
    /// The wheel or + and - over a cell, with `step` 1 or -1; or the other button, with `step` 0.
    [[nodiscard]] virtual Reaction adjust(Cell /*cell*/, int /*step*/, const Scene& scene);
    /// The cell of the selected piece. Pressing on it and moving drags it.
    [[nodiscard]] virtual std::optional<Cell> held(const Scene& /*scene*/) const { return {}; }
    /// The dragged piece was let go over another cell.
    [[nodiscard]] virtual Reaction drop(Cell cell, const Scene& scene) { return pick(cell, scene); }

    /// The cell under the pointer or the keyboard cursor, whichever moved last.
    [[nodiscard]] std::optional<Cell> focus(const Grid& grid) const;
    /// Where the held piece is, while it is dragged.
    [[nodiscard]] std::optional<Point> drag_point() const;

private:
    Reaction press(Point at, const Scene& scene, const Grid& grid);
    Reaction release(Point at, const Scene& scene, const Grid& grid);
    Reaction move_pointer(Point at, const Scene& scene, const Grid& grid);
    Reaction move_cursor(Cell step, const Scene& scene, const Grid& grid);

    void draw_board(Canvas canvas, const Scene& scene, const Grid& grid);
    void draw_edge_labels(Canvas canvas, const Scene& scene, const Grid& grid, Point shift) const;
    void draw_inner_labels(Canvas canvas, const Scene& scene, const Grid& grid, Point shift) const;
    void draw_labels(Canvas canvas, const State& state, const Grid& grid) const;

    std::optional<Point> pointer_;
    std::optional<Point> grabbed_at_;
    bool is_dragging_ = false;
    /// The piece was selected before this press, so a release that does not drag it puts it down.
    bool was_held_ = false;
    std::optional<Cell> cursor_;
    bool shows_cursor_ = false;

    Image board_;
    std::optional<Grid> board_grid_;
    std::optional<Theme> board_theme_;
};

}  // namespace parlor::render
