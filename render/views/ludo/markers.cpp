#include "render/views/ludo/markers.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/seating.hpp"
#include "engine/ludo/state.hpp"
#include "render/views/common/advice.hpp"
#include "render/views/common/face.hpp"
#include "render/views/common/square_label.hpp"
#include "render/views/ludo/signs.hpp"

namespace parlor::render::views::ludo {
namespace {

constexpr Color marker_edge = Color::hex("#1B130C");

void cross_out(Canvas canvas, const Circle& spot, float unit) {
    const Point arm = Point{0.6F, 0.6F} * spot.radius;
    const Point other{arm.x, -arm.y};
    const auto cross = [&](float width) {
        return Union{Stroke{{spot.centre - arm, spot.centre + arm}, width},
                     Stroke{{spot.centre - other, spot.centre + other}, width}};
    };
    canvas.fill(cross(unit * 0.19F), marker_edge);
    canvas.fill(cross(unit * 0.1F), pure_white);
}

/// A dot on each square that is stepped on, and a dotted line for a flight.
void draw_path_dots(Canvas canvas, const MoveAnimation& motion, const std::vector<Point>& way,
                    float unit, Color color) {
    const auto dot = [&](Point at, float radius) {
        canvas.fill(Circle{at, radius + unit * 0.03F}, pure_white.faded(0.85F));
        canvas.fill(Circle{at, radius}, color);
    };
    for (std::size_t i = 1; i < way.size(); ++i) {
        if (motion.stages()[i - 1].kind == Stage::Kind::Flight) {
            const int dots = rounded(length(way[i] - way[i - 1]) / (unit * 0.34F));
            for (int n = 1; n < dots; ++n) {
                dot(mix(way[i - 1], way[i], real(n) / real(dots)), unit * 0.05F);
            }
        }
        if (i + 1 < way.size()) {
            dot(way[i], unit * 0.1F);
        }
    }
}

}  // namespace

void draw_halo(Canvas canvas, const Circle& around, float unit, Color color) {
    const float width = std::max(2.F, unit * 0.075F);
    const float edge = std::max(1.F, unit * 0.025F);
    const float radius = around.radius + width + edge;
    canvas.fill(Outline{Circle{around.centre, radius + edge}, width + 2 * edge},
                marker_edge.faded(0.8F));
    canvas.fill(Outline{Circle{around.centre, radius}, width}, color);
}

void draw_tag(Canvas canvas, const Geometry& geometry, std::string_view text, Point centre,
              Color ink) {
    constexpr float smallest_unit = 20;
    if (geometry.unit() < smallest_unit) {
        return;
    }
    const TextStyle style =
        TextStyle{std::max(11.F, std::round(geometry.unit() * 0.3F)), ink}.bold();
    const Rect room = geometry.grid().surface();
    const float width = std::min(canvas.fonts().width(text, style) + style.size * 1.4F, room.width);
    Rect tab = Rect::around(centre, width, style.size * 1.8F);
    tab.x = std::max(room.x, std::min(tab.x, room.right() - tab.width));
    tab.y = std::max(room.y, std::min(tab.y, room.bottom() - tab.height));
    canvas.fill(RoundedRect{tab.snapped(), tab.height / 2}, marker_edge.faded(0.92F));
    canvas.text(text, tab, style.aligned(Align::Centre));
}

void draw_name_plates(Canvas canvas, const Scene& scene, const Geometry& geometry) {
    if (scene.names == nullptr) {
        return;
    }
    const Setup& setup = position_of(scene.state()).setup;
    const Color ink = Color::hex("#FFF8E8");
    for (const PlayerColor color : colors_in_play(setup)) {
        const Seat seat = seat_of(color, setup).value();
        const Rect plate = geometry.name_plate(color);
        const TextStyle style{std::max(10.F, std::round(plate.height * 0.54F)), ink, Weight::Bold};
        canvas.fill(RoundedRect{plate, plate.height / 2}, marker_edge.faded(0.72F));
        const float width = canvas.fonts().width(scene.name_of(seat), style) + plate.height;
        Rect row = Rect::around(plate.centre(), std::min(width, plate.width - plate.height / 2),
                                plate.height);
        draw_face(canvas, {row.cut_left(plate.height * 0.8F).centre(), plate.height * 0.36F},
                  scene.names->at(seat).is_computer, style.color, marker_edge);
        row.cut_left(plate.height * 0.2F);
        canvas.text(scene.name_of(seat), row, style);
    }
}

void draw_covered_signs(Canvas canvas, const Theme& theme, const Geometry& geometry,
                        const Position& position) {
    const float unit = geometry.unit();
    for (const PlayerColor color : all_colors) {
        for (const int place : position.pieces[color]) {
            if (const SquareSign sign = sign_on(place, position.setup); sign != SquareSign::None) {
                const Point corner =
                    geometry.square(color, place).centre() + Point{0.3F, -0.3F} * unit;
                draw_sign(canvas, sign, {corner, unit * (sign == SquareSign::Star ? 0.25F : 0.2F)},
                          sign == SquareSign::Star ? star_gold.lit(1.15F) : theme.light_square,
                          theme);
            }
        }
    }
}

void draw_trail(Canvas canvas, const Scene& scene, const Geometry& geometry) {
    for (std::size_t ply = scene.match.ply(); ply-- > 0;) {
        if (const Move move = scene.match.move_at(ply); !is_roll(move)) {
            const Position& before = position_of(*scene.match.state_at(ply));
            const MoveAnimation motion{before, piece_of(move)};
            const auto tint = [&](int place, float strength) {
                if (place != home && place != before.rules().goal) {
                    canvas.fill(geometry.square(before.mover, place),
                                scene.theme.highlight.faded(strength));
                }
            };
            tint(motion.effect().from, 0.5F);
            for (const Stage& stage : motion.stages()) {
                tint(stage.to, stage.to == motion.effect().target ? 0.65F : 0.28F);
            }
            return;
        }
    }
}

void draw_preview(Canvas canvas, const Scene& scene, const Geometry& geometry, std::size_t piece,
                  PiecePainter& painter) {
    const Position& position = position_of(scene.state());
    const MoveAnimation motion{position, piece};
    const Effect& effect = motion.effect();
    const float unit = geometry.unit();
    const std::vector<Point> way = motion.outward_path(geometry);
    draw_path_dots(canvas, motion, way, unit, palette_of(position.mover, scene.theme).secondary);

    const Circle end = motion.stops(geometry).back();
    const Color signal = effect.sent_home() ? scene.theme.alarm : pure_white;
    if (effect.sent_home()) {
        draw_halo(canvas, {way.back(), geometry.piece_radius()}, unit, signal);
    }
    if (effect.after_flight.hit().empty() && (effect.flies() || effect.at_landing.hit().empty())) {
        painter.draw(canvas, scene, unit, {.color = position.mover, .spot = end, .opacity = 0.55F});
    }
    draw_halo(canvas, end, unit, signal);

    const Arrangement spots = geometry.arrange(position);
    for (const Group& victims : victims_of(position, piece)) {
        for (std::size_t victim = 0; victim < pieces_each; ++victim) {
            if (victims.contains(victim)) {
                cross_out(canvas, spots[victims.colour][victim], unit);
            }
        }
    }
    PerColor<std::string> names;
    for (const PlayerColor color : colors_in_play(position.setup)) {
        names[color] = scene.name_of(seat_of(color, position.setup).value());
    }
    if (const std::string events = events_named(effect, position.rules(), names); !events.empty()) {
        // The tag goes on the side away from the piece, so as not to cover its way.
        const bool is_at_top = way.back().y < geometry.grid().surface().y + unit;
        const bool is_at_bottom = way.back().y > geometry.grid().surface().bottom() - unit;
        const bool goes_down = way.back().y > way.front().y + unit / 2;
        const float side = is_at_top || (goes_down && !is_at_bottom) ? 1 : -1;
        draw_tag(canvas, geometry, capitalized(events), way.back() + Point{0, side * unit * 0.95F},
                 signal);
    }
}

void draw_suggestions(Canvas canvas, const Scene& scene, const Geometry& geometry) {
    const Position& position = position_of(scene.state());
    const float unit = geometry.unit();
    for (const Suggestion& suggestion : scene.suggestions) {
        if (is_roll(suggestion.move)) {
            continue;
        }
        const MoveAnimation motion{position, piece_of(suggestion.move)};
        const Color color = scene.theme.advice.faded(0.35F + 0.6F * suggestion.weight);
        draw_halo(canvas, motion.stops(geometry).front(), unit * 1.6F, color);
        if (!suggestion.is_nudge) {
            draw_advice_arrow(canvas, motion.outward_path(geometry),
                              unit * (0.1F + 0.09F * suggestion.weight), color);
        }
    }
}

void draw_labels(Canvas canvas, const Geometry& geometry, const Position& position) {
    const TextStyle style{std::clamp(geometry.unit() * 0.24F, 8.F, 26.F), pure_white};
    for (int place = start; place <= position.rules().goal; ++place) {
        const Rect square = geometry.square(position.mover, place);
        // The long track visits its start square twice.
        const bool is_revisit = place == start + ring_length && place == position.rules().lane;
        draw_square_label(canvas, std::to_string(place),
                          square.corner() + Point{0, is_revisit ? style.size * 1.3F : 0}, style);
    }
    const Arrangement spots = geometry.arrange(position);
    for (const PlayerColor color : colors_in_play(position.setup)) {
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            draw_square_label(canvas, fmt::format("p{}", piece), spots[color][piece].centre, style);
        }
    }
}

}  // namespace parlor::render::views::ludo
