#include "render/views/common/view.hpp"

#include "engine/core/text.hpp"
#include "render/views/common/disc.hpp"

namespace parlor::render {

Palette View::colors(const Scene& scene, Seat seat) const {
    return scene.theme.palette(scene.state().seat_title(seat), palette(scene.state(), seat));
}

SeatRows View::seat_rows(const Scene& scene) const {
    SeatRows rows;
    for (std::size_t seat = 0; seat < scene.state().seat_names().size(); ++seat) {
        ((seat % 2 == 0) == scene.is_flipped ? rows.top : rows.bottom).push_back(seat_at(seat));
    }
    return rows;
}

PlainBoard View::plain_board(const State& state) const {
    const Diagram diagram = state.diagram();
    PlainBoard board{Board<PlainBoard::Tile>{diagram.tiles.extent()}, diagram.column_labels,
                     diagram.row_labels};
    for (const Cell cell : cells_of(diagram.tiles.extent())) {
        const Diagram::Tile& tile = diagram.tiles[cell];
        const std::string_view text = trimmed(tile.text);
        // A terminal needs a dot to show an empty square, where a picture has a border.
        board.tiles[cell] = {.ground = tile.ground,
                             .has_border = !text.empty(),
                             .text = std::string{text == "." ? "" : text}};
        if (tile.piece) {
            board.tiles[cell].piece = palette(state, *tile.piece).primary;
        }
    }
    return board;
}

void View::draw_emblem(Canvas canvas, const Scene& scene, Seat seat, const Rect& box) {
    const Circle disc{box.centre(), box.height * 0.38F};
    // A square of the board keeps a black piece visible on the dark panel.
    const Color color = colors(scene, seat).primary;
    const Theme& theme = scene.theme;
    const bool is_dark = contrast(color, theme.light_square) > contrast(color, theme.frame);
    canvas.fill(RoundedRect{box, box.height * 0.2F},
                is_dark ? theme.light_square : theme.dark_square);
    draw_disc(canvas, disc, color, theme);
}

}  // namespace parlor::render
