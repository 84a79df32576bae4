#pragma once

#include "engine/ludo/position.hpp"
#include "render/canvas/shapes.hpp"
#include "render/views/common/grid.hpp"
#include "render/views/ludo/engine_names.hpp"

namespace parlor::render::views::ludo {

/// Where each piece is drawn.
using Arrangement = PerColor<std::array<Circle, pieces_each>>;

/// Where the parts of the board lie on the screen. Drawing and clicking both go through this.
class Geometry {
public:
    explicit Geometry(const Scene& scene);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    /// The side of a square, in which all sizes are given.
    [[nodiscard]] float unit() const { return grid_.cell_size(); }
    /// The radius of a piece that has a square to itself.
    [[nodiscard]] float piece_radius() const { return 0.41F * unit(); }
    /// The same board, drawn `shift` further on.
    [[nodiscard]] Geometry moved(Point shift) const;

    /// A point given in squares from the middle of the board, as it is for green.
    [[nodiscard]] Point at(PlayerColor color, Point offset) const;
    /// Any place but home.
    [[nodiscard]] Rect square(PlayerColor color, int place) const;

    [[nodiscard]] Rect yard(PlayerColor color) const;
    /// The round tray in a yard. Its pieces wait around the edge, and its die lies in the middle.
    [[nodiscard]] Circle tray(PlayerColor color) const;
    [[nodiscard]] Circle socket(PlayerColor color, std::size_t piece) const;
    [[nodiscard]] Rect die(PlayerColor color) const;
    /// The strip of a yard that shows its player.
    [[nodiscard]] Rect name_plate(PlayerColor color) const;

    /// Pieces that share a square shrink to stand side by side, so that none hides another.
    [[nodiscard]] Arrangement arrange(const Position& position) const;

    bool operator==(const Geometry&) const = default;

private:
    /// 1 for a yard in the lower half of the screen, and -1 for one in the upper.
    [[nodiscard]] float outward(PlayerColor color) const;
    [[nodiscard]] Circle goal_slot(PlayerColor color, std::size_t piece) const;

    Grid grid_;
    Point middle_;
    bool is_flipped_;
    RuleSet rule_set_;
};

}  // namespace parlor::render::views::ludo
