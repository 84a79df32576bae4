#include "render/views/ludo/geometry.hpp"

#include "engine/ludo/layout.hpp"
#include "engine/ludo/state.hpp"

namespace parlor::render::views::ludo {
namespace {

/// The spot for number `index` of the `count` pieces on a square.
Circle stack_slot(const Rect& square, int index, int count, float lone_radius) {
    if (count == 1) {
        return {square.centre(), lone_radius};
    }
    if (count == 2) {
        const float shift = square.width * (index == 0 ? -0.185F : 0.185F);
        return {square.centre() + Point{shift, shift}, square.width * 0.275F};
    }
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int row = index / columns;
    const int in_row = std::min(columns, count - row * columns);
    const Point offset{real(index % columns) - real(in_row - 1) / 2,
                       real(row) - real(columns - 1) / 2};
    const float pitch = square.width / real(columns);
    return {square.centre() + offset * (pitch * 0.92F), pitch * 0.46F};
}

}  // namespace

Geometry::Geometry(const Scene& scene)
    : grid_{{board_extent}, scene},
      middle_{grid_.surface().centre()},
      is_flipped_{scene.is_flipped},
      rule_set_{position_of(scene.state()).setup.rule_set} {}

Geometry Geometry::moved(Point shift) const {
    Geometry copy = *this;
    copy.middle_ = middle_ + shift;
    return copy;
}

Point Geometry::at(PlayerColor color, Point offset) const {
    for (std::size_t turn = 0; turn < index_of(color); ++turn) {
        offset = {-offset.y, offset.x};
    }
    return middle_ + offset * (is_flipped_ ? -unit() : unit());
}

Rect Geometry::square(PlayerColor color, int place) const {
    constexpr Cell middle_cell{board_side / 2, board_side / 2};
    const Cell offset = cell_of(PlayerColor::Green, place, rules_of(rule_set_)) - middle_cell;
    return Rect::around(at(color, {real(offset.x), real(offset.y)}), unit(), unit());
}

Rect Geometry::yard(PlayerColor color) const {
    constexpr float reach = real(board_side - yard_side) / 2;
    return Rect::around(at(color, {-reach, reach}), yard_side * unit(), yard_side * unit());
}

float Geometry::outward(PlayerColor color) const {
    return yard(color).centre().y > middle_.y ? 1 : -1;
}

Circle Geometry::tray(PlayerColor color) const {
    return {yard(color).centre() - Point{0, 0.56F * unit() * outward(color)}, 2.02F * unit()};
}

Circle Geometry::socket(PlayerColor color, std::size_t piece) const {
    const Point corner{piece % 2 == 0 ? -1.F : 1.F, piece < 2 ? -1.F : 1.F};
    return {tray(color).centre + corner * unit(), piece_radius()};
}

Rect Geometry::die(PlayerColor color) const {
    const float side = std::round(1.06F * unit());
    return Rect::around(tray(color).centre, side, side).snapped();
}

Rect Geometry::name_plate(PlayerColor color) const {
    const Point centre = yard(color).centre() + Point{0, 2.14F * unit() * outward(color)};
    return Rect::around(centre, 5.1F * unit(), 0.9F * unit()).snapped();
}

Circle Geometry::goal_slot(PlayerColor color, std::size_t piece) const {
    constexpr std::array<Point, pieces_each> slots{
        {{-0.66F, 1.16F}, {0, 1.16F}, {0.66F, 1.16F}, {0, 0.54F}}};
    return {at(color, slots[piece]), 0.29F * unit()};
}

Arrangement Geometry::arrange(const Position& position) const {
    const Rules& rules = position.rules();
    Board<int> occupants{board_extent};
    for (const PlayerColor color : all_colors) {
        for (const int place : position.pieces[color]) {
            if (place != home) {
                ++occupants[cell_of(color, place, rules)];
            }
        }
    }
    Board<int> placed{board_extent};
    Arrangement spots;
    for (const PlayerColor color : all_colors) {
        for (std::size_t piece = 0; piece < pieces_each; ++piece) {
            const int place = position.pieces[color][piece];
            if (place == home || place == rules.goal) {
                spots[color][piece] =
                    place == home ? socket(color, piece) : goal_slot(color, piece);
                continue;
            }
            const Cell cell = cell_of(color, place, rules);
            spots[color][piece] =
                stack_slot(square(color, place), placed[cell]++, occupants[cell], piece_radius());
        }
    }
    return spots;
}

}  // namespace parlor::render::views::ludo
