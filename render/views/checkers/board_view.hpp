#pragma once

#include "engine/draughts/square.hpp"
#include "render/views/checkers/engine_names.hpp"
#include "render/views/checkers/pieces.hpp"
#include "render/views/common/grid_view.hpp"

namespace parlor::render::views::checkers {

/// The board with its numbered squares, for playing on and for setting up.
class BoardView : public GridView {
public:
    [[nodiscard]] Palette palette(const State& /*state*/, Seat seat) const final {
        return palette_of(static_cast<Side>(seat));
    }

private:
    [[nodiscard]] GridShape shape(const State& /*state*/) const final { return {board_extent}; }

    [[nodiscard]] std::string label(Cell cell) const final {
        const auto square = square_at(cell);
        return square ? std::to_string(number_of(*square)) : "";
    }

    [[nodiscard]] std::string edge_label(Cell cell, Edge /*edge*/) const final {
        return label(cell);
    }
};

}  // namespace parlor::render::views::checkers
