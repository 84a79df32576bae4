#include "render/views/queen/markings.hpp"

#include <numbers>

#include "engine/queen/cold.hpp"
#include "engine/queen/position.hpp"
#include "render/views/common/advice.hpp"

namespace parlor::render::views::queen {
namespace {

constexpr Color cold_mark_color = Color::hex("#E4F3FF");

void draw_snowflake(Canvas canvas, Point centre, float radius) {
    const float width = std::max(1.F, radius * 0.12F);
    for (int arm = 0; arm < 6; ++arm) {
        const float angle = pi * (real(arm) / 3 + 0.5F);
        const Point fork = centre + heading(angle) * (radius * 0.55F);
        const auto twig = [&](float turn) {
            return fork + heading(angle + turn) * (radius * 0.36F);
        };
        canvas.fill(Union{Stroke{{centre, centre + heading(angle) * radius}, width},
                          Stroke{{twig(-pi / 4), fork, twig(pi / 4)}, width}},
                    cold_mark_color);
    }
}

void draw_cold_mark(Canvas canvas, const Rect& square) {
    constexpr float room_for_a_snowflake = 24;
    if (square.width >= room_for_a_snowflake) {
        draw_snowflake(canvas, square.centre(), square.width * 0.27F);
    } else {
        canvas.fill(Circle{square.centre(), square.width * 0.17F}, cold_mark_color);
    }
}

/// The point `x` squares across and `y` up from the board's corner, whichever way it is turned.
Point board_point(const Grid& grid, float x, float y) {
    const Point home = grid.centre(goal);
    return home + (grid.centre({1, 0}) - home) * (x - 0.5F) +
           (grid.centre({0, 1}) - home) * (y - 0.5F);
}

Cell step_towards(Cell from, Cell to) {
    return {to.x < from.x ? -1 : 0, to.y < from.y ? -1 : 0};
}

/// The squares from the one after `from` to the edge of the board.
std::vector<Cell> ray(const Grid& grid, Cell from, Cell step) {
    std::vector<Cell> squares;
    for (Cell to = from + step; grid.shape().extent.contains(to); to = to + step) {
        squares.push_back(to);
    }
    return squares;
}

}  // namespace

Palette palette_of(Seat seat) {
    constexpr Palette garnet{.primary = Color::hex("#B52A48"),
                             .dark = Color::hex("#7A1B30"),
                             .light = Color::hex("#E4637E"),
                             .secondary = Color::hex("#FFF3E0")};
    constexpr Palette jade{.primary = Color::hex("#5FD0B0"),
                           .dark = Color::hex("#2E9A7E"),
                           .light = Color::hex("#A5EBD6"),
                           .secondary = Color::hex("#0D3A30")};
    return seat == Seat::First ? garnet : jade;
}

void draw_goal(Canvas canvas, const Theme& theme, const Grid& grid, bool is_reached) {
    const Rect square = grid.rect(goal);
    const Color green = Color::hex("#1C4A3A");
    const Color gold = Color::hex("#F2C55C");
    canvas.fill(square, is_reached ? gold : green);
    canvas.fill(Outline{RoundedRect{square.inset(square.width * 0.06F).snapped()},
                        std::max(1.F, std::round(square.width * 0.015F))},
                (is_reached ? green : gold).faded(0.8F));
    if (is_reached) {
        return;
    }
    const Point middle = square.centre() + Point{0, square.width * 0.03F};
    const Polygon outline = star(middle, square.width * 0.32F);
    canvas.fill(outline, gold);
    // One side of each point is in shade, as if it were struck in metal.
    for (std::size_t tip = 0; tip < outline.points.size() && !theme.is_flat; tip += 2) {
        canvas.fill(Polygon{{middle, outline.points[tip], outline.points[tip + 1]}},
                    gold.lit(0.76F));
    }
}

void draw_cold_squares(Canvas canvas, const Grid& grid, std::optional<Cell> occupied) {
    const int size = grid.shape().extent.width;
    std::vector<Rect> cold;
    for (int pair = 1; pair <= last_pair_within(size); ++pair) {
        cold.push_back(grid.rect(cold_square(pair)));
        cold.push_back(grid.rect(mirrored(cold_square(pair))));
    }
    for (const Rect& square : cold) {
        canvas.fill(square, Color::hex("#234E85").faded(0.92F));
    }

    const float side = real(size);
    const float rise = side / std::numbers::phi_v<float>;
    const float width = std::max(1.5F, grid.surface().width / 280);
    const Point corner = board_point(grid, 0, 0);
    for (const Point end : {board_point(grid, side, rise), board_point(grid, rise, side)}) {
        const Canvas surface = canvas.clipped(grid.surface());
        surface.fill(Stroke{{corner, end}, width + 2}, Color::hex("#3A2405").faded(0.7F));
        surface.fill(Stroke{{corner, end}, width}, Color::hex("#FFD35C"));
    }
    for (const Rect& square : cold) {
        // She would be lost against dark blue, so her own square is pale.
        if (occupied && grid.rect(*occupied) == square) {
            canvas.fill(square.inset(square.width * 0.04F), Color::hex("#B9DDF6"));
        } else {
            draw_cold_mark(canvas, square);
        }
    }
}

void draw_trail(Canvas canvas, const Grid& grid, Cell from, Cell to, Color color) {
    const Cell step = step_towards(from, to);
    for (Cell square = from; square != to; square = square + step) {
        canvas.fill(grid.rect(square), color.faded(0.35F));
    }
    canvas.fill(grid.rect(to), color.faded(0.6F));
    if (from != to) {
        const Circle disc{grid.centre(from), grid.cell_size() * 0.24F};
        canvas.fill(disc, color);
        canvas.fill(Outline{disc, std::max(1.F, disc.radius * 0.12F)}, ink_on(color).faded(0.7F));
    }
}

void draw_lines_to_goal(Canvas canvas, const Theme& theme, const Grid& grid) {
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
        const std::vector<Cell> squares = ray(grid, goal, step);
        for (const Cell square : squares) {
            canvas.fill(grid.rect(square), theme.alarm.faded(0.55F));
        }
        if (!squares.empty()) {
            canvas.fill(Stroke{{grid.centre(squares.back()), grid.centre(goal)},
                               std::max(1.5F, grid.cell_size() * 0.05F)},
                        theme.alarm.lit(0.55F));
        }
    }
}

void draw_rays(Canvas canvas, const Grid& grid, Cell from, const Palette& palette) {
    const float size = grid.cell_size();
    const float dot_radius = std::max(size * 0.135F, std::min(size * 0.3F, 5.F));
    for (const Cell step : {Cell{-1, 0}, Cell{0, -1}, Cell{-1, -1}}) {
        const std::vector<Cell> stops = ray(grid, from, step);
        if (stops.empty()) {
            continue;
        }
        canvas.fill(Stroke{{grid.centre(from), grid.centre(stops.back())}, dot_radius * 0.6F},
                    palette.primary.faded(0.8F));
        for (const Cell stop : stops) {
            canvas.fill(Circle{grid.centre(stop), dot_radius}, palette.secondary);
            canvas.fill(Circle{grid.centre(stop), dot_radius * 0.76F}, palette.primary);
        }
    }
}

void draw_suggestion(Canvas canvas, const Theme& theme, const Grid& grid, std::optional<Cell> from,
                     const Suggestion& suggestion) {
    const Cell to = to_target(suggestion.move);
    const Color color = theme.advice.faded(0.3F + 0.6F * suggestion.weight);
    const float size = std::max(grid.cell_size(), grid.surface().width / 22);
    if (suggestion.is_nudge) {
        // Which piece to move is no secret, so a nudge gives the line but not the square on it.
        const Cell before_row{-1, to.y};
        for (const Cell square :
             from ? ray(grid, *from, step_towards(*from, to)) : ray(grid, before_row, {1, 0})) {
            canvas.fill(grid.rect(square), color.faded(0.65F));
        }
    } else if (from) {
        const float width = size * (0.08F + 0.08F * suggestion.weight);
        draw_advice_arrow(canvas, {grid.centre(*from), grid.centre(to)}, width, color);
    } else {
        canvas.fill(Outline{Circle{grid.centre(to), size * 0.46F}, size * 0.12F}, color);
    }
}

}  // namespace parlor::render::views::queen
