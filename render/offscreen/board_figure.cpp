#include "render/offscreen/board_figure.hpp"

#include <algorithm>

#include "render/style/theme.hpp"

namespace parlor::render {
namespace {

template <typename Form>
void add_shape(Figure& figure, Form shape, Color color) {
    figure.parts.emplace_back(Figure::Filled<Form>{std::move(shape), color});
}

void add_words(Figure& figure, const std::string& line, Point centre, float size, Color color) {
    if (!line.empty()) {
        figure.parts.emplace_back(
            Figure::Text{line, centre, std::max(1.F, std::round(size)), color});
    }
}

Polygon flat_crown(Point centre, float radius) {
    Polygon crown{{{-0.5F, 0.38F},
                   {-0.62F, -0.3F},
                   {-0.26F, 0},
                   {0, -0.5F},
                   {0.26F, 0},
                   {0.62F, -0.3F},
                   {0.5F, 0.38F}}};
    for (Point& point : crown.points) {
        point = centre + point * radius;
    }
    return crown;
}

Color ground_color(Diagram::Ground ground, const DiagramStyle& style) {
    const Theme& theme = themes().front();
    if (ground == Diagram::Ground::Dark) {
        return style.is_monochrome ? Color::hex("#C4C4C4") : theme.dark_square;
    }
    return style.is_monochrome ? pure_white : theme.light_square;
}

void add_tile(Figure& figure, const PlainBoard::Tile& tile, const Rect& rect,
              const DiagramStyle& style) {
    const float side = rect.width;
    Color paper = ground_color(tile.ground, style);
    if (tile.has_border) {
        add_shape(figure, rect, Color::hex("#808080"));
        add_shape(figure, rect.inset(std::ceil(side / 80)), paper);
    } else {
        add_shape(figure, rect, paper);
    }
    add_words(figure, tile.label, rect.corner() + Point{0.14F, 0.12F} * side, side * 0.17F,
              ink_on(paper));
    if (tile.piece) {
        const Color ink = ink_on(*tile.piece);
        paper = style.is_monochrome ? ink_on(ink) : *tile.piece;
        const Circle disc{rect.centre(), side * 0.36F};
        add_shape(figure, disc, pure_black);
        add_shape(figure, Circle{disc.centre, disc.radius - std::max(1.F, side * 0.03F)}, paper);
        if (tile.has_crown) {
            add_shape(figure, flat_crown(disc.centre, disc.radius), ink);
        }
    }
    add_words(figure, tile.text, rect.centre(), side * 0.34F, ink_on(paper));
}

}  // namespace

Figure board_figure(const PlainBoard& board, const DiagramStyle& style, int longer_side) {
    const Extent cells = board.tiles.extent();
    const int least_margin = longer_side / (board.column_labels.empty() ? 50 : 20);
    const int most_cells = std::max(cells.width, cells.height);
    const int side = std::max(1, (longer_side - 2 * least_margin) / most_cells);
    const int margins = std::max(0, longer_side - side * most_cells);
    Figure figure{{side * cells.width + margins, side * cells.height + margins}};
    const float margin = std::floor(real(margins) / 2);
    const Rect surface{margin, margin, real(side * cells.width), real(side * cells.height)};
    add_shape(figure, Rect{0, 0, real(figure.size.width), real(figure.size.height)}, pure_white);
    add_shape(figure, surface.inset(-std::ceil(real(longer_side) / 250)), pure_black);

    const float label_size = std::min(margin, real(side)) * 0.55F;
    for (const Cell cell : cells_of(cells)) {
        const Cell place = style.is_flipped ? Cell{cells.width - 1, cells.height - 1} - cell : cell;
        const Rect rect{margin + real(place.x * side), margin + real(place.y * side), real(side),
                        real(side)};
        add_tile(figure, board.tiles[cell], rect, style);
        if (cell.y == 0 && !board.column_labels.empty()) {
            add_words(figure, board.column_labels.at(static_cast<std::size_t>(cell.x)),
                      {rect.centre().x, surface.bottom() + margin * 0.55F}, label_size, pure_black);
        }
        if (cell.x == 0 && !board.row_labels.empty()) {
            add_words(figure, board.row_labels.at(static_cast<std::size_t>(cell.y)),
                      {margin * 0.45F, rect.centre().y}, label_size, pure_black);
        }
    }
    return figure;
}

void add_caption(Figure& figure, const std::string& caption, Fonts& fonts) {
    if (caption.empty()) {
        return;
    }
    const float width = real(figure.size.width);
    const TextStyle style{std::max(8.F, std::round(width / 24)), pure_black};
    // A program that shows the SVG may use a wider font.
    const std::vector<std::string> lines = fonts.wrapped(caption, style, width * 0.88F);
    const Rect strip{0, real(figure.size.height), width,
                     std::round(style.line_height() * (real(lines.size()) + 0.6F))};
    add_shape(figure, strip, pure_white);
    Rect rest = strip.inset(0, style.line_height() * 0.3F);
    for (const std::string& line : lines) {
        add_words(figure, line, rest.cut_top(style.line_height()).centre(), style.size,
                  style.color);
    }
    figure.size.height += rounded(strip.height);
}

}  // namespace parlor::render
