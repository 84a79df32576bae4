#pragma once

#include <vector>

#include "engine/ludo/journey.hpp"
#include "render/views/ludo/engine_names.hpp"
#include "render/views/ludo/geometry.hpp"
#include "render/views/ludo/pieces.hpp"

namespace parlor::render::views::ludo {

/// One piece's move as it plays out in time, together with the pieces that it sends home.
class MoveAnimation {
public:
    /// `piece` must be movable in `before`.
    MoveAnimation(const Position& before, std::size_t piece);

    [[nodiscard]] const Effect& effect() const { return effect_; }
    [[nodiscard]] const std::vector<Stage>& stages() const { return stages_; }
    [[nodiscard]] Animation animation() const;

    /// Where the piece starts, and where it is at the end of each stage.
    [[nodiscard]] std::vector<Circle> stops(const Geometry& geometry) const;
    /// The middles of those stops, without the way back of a piece that is sent home.
    [[nodiscard]] std::vector<Point> outward_path(const Geometry& geometry) const;

    /// Every piece in play, `elapsed` into the move. Those in the air come last.
    [[nodiscard]] std::vector<PieceLook> looks(const Geometry& geometry, Seconds elapsed) const;

private:
    [[nodiscard]] Seconds end_of(std::size_t stage) const;
    [[nodiscard]] PieceLook mover_at(const Geometry& geometry, Seconds elapsed) const;
    /// The stage that hits a piece, if one does.
    [[nodiscard]] std::optional<std::size_t> hit_in(PlayerColor color, std::size_t piece) const;

    Position before_;
    Position after_;
    std::size_t piece_;
    Effect effect_;
    std::vector<Stage> stages_;
};

}  // namespace parlor::render::views::ludo
