#pragma once

#include "engine/draughts/state.hpp"
#include "render/views/checkers/engine_names.hpp"
#include "render/views/checkers/pieces.hpp"
#include "render/views/common/grid_view.hpp"

namespace parlor::render::views::checkers {

/// A rule set's board with the names of its squares, for playing on and for setting up.
class BoardView : public GridView {
public:
    [[nodiscard]] Palette palette(const State& state, Seat seat) const final {
        return palette_of(position_of(state).rules().side_at(seat));
    }

    [[nodiscard]] PlainBoard plain_board(const State& state) const final {
        const Position& position = position_of(state);
        const Rules& rules = position.rules();
        PlainBoard board = GridView::plain_board(state);
        for (const Square square : rules.geometry.all()) {
            PlainBoard::Tile& tile = board.tiles[rules.cell_of(square)];
            tile.has_crown = position.kings.contains(square);
            tile.has_border = false;
            tile.text.clear();
            tile.label = board.column_labels.empty() ? rules.square_name(square) : "";
        }
        return board;
    }

private:
    [[nodiscard]] GridShape shape(const State& state) const final {
        const Rules& rules = position_of(state).rules();
        return {.extent = rules.geometry.extent(),
                .is_mirrored = rules.is_mirrored,
                .has_labels_inside = rules.square_names != SquareNames::Algebraic,
                .labelling = rules.game_type};
    }

    [[nodiscard]] std::string label(const State& state, Cell cell) const final {
        const Rules& rules = position_of(state).rules();
        const auto square = rules.square_at(cell);
        return square ? rules.square_name(*square) : "";
    }

    [[nodiscard]] std::string edge_label(const State& state, Cell cell, Edge edge) const final {
        const Rules& rules = position_of(state).rules();
        return edge == Edge::Top || edge == Edge::Bottom
                   ? std::string{static_cast<char>('a' + cell.x)}
                   : std::to_string(rules.geometry.width() - cell.y);
    }
};

}  // namespace parlor::render::views::checkers
