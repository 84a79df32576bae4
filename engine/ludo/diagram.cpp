#include "engine/ludo/diagram.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/ludo/journey.hpp"
#include "engine/ludo/layout.hpp"
#include "engine/ludo/seating.hpp"

namespace parlor::ludo {
namespace {

using Tiles = Board<Diagram::Tile>;

const char* mark_of(Square square) {
    switch (square) {
        case Square::Start: return " S ";
        case Square::Star: return " * ";
        case Square::Globe: return " O ";
        case Square::Lane: return " : ";
        case Square::Goal: return " # ";
        default: return " . ";
    }
}

std::string legend_for(HouseRules house) {
    const bool has_stars = !house.has(HouseRule::NoStars);
    if (house.has(HouseRule::NoSafeSquares)) {
        return has_stars ? tr("Play goes clockwise. S start, * star, : lane, # goal.")
                         : tr("Play goes clockwise. S start, : lane, # goal.");
    }
    return has_stars ? tr("Play goes clockwise. S start, * star, O globe, : lane, # goal.")
                     : tr("Play goes clockwise. S start, O safe square, : lane, # goal.");
}

Cell yard_cell(PlayerColor color, std::size_t piece) {
    const int number = static_cast<int>(piece);
    return turned_to(color, {2 + number % 2, 11 + number / 2});
}

void lay_out_corner(Tiles& tiles, const Position& position, PlayerColor color) {
    const Rules& rules = position.rules();
    const std::optional<Seat> owner = seat_of(color, position.setup);
    const auto lay = [&](int place, bool owned) {
        tiles[cell_of(color, place, rules)] = {mark_of(position.setup.square_at(place)),
                                               std::nullopt, Diagram::Ground::Light,
                                               owned ? owner : std::nullopt};
    };
    for (int place = start; place <= quarter; ++place) {
        lay(place, place == start);
    }
    for (int place = rules.goal - lane_length; place <= rules.goal; ++place) {
        lay(place, true);
    }
    for (std::size_t piece = 0; piece < pieces_each; ++piece) {
        tiles[yard_cell(color, piece)] = {" _ ", std::nullopt, Diagram::Ground::Dark, owner};
    }
}

void stand_pieces(Tiles& tiles, const Position& position, PlayerColor color) {
    const std::optional<Seat> owner = seat_of(color, position.setup);
    const char initial = capitalized(name_of(color)).front();
    for (std::size_t piece = 0; piece < pieces_each; ++piece) {
        const int place = position.pieces[color][piece];
        const int stacked = place == home ? 1 : position.pieces_on(color, place).size();
        Diagram::Tile& tile = tiles[place == home ? yard_cell(color, piece)
                                                  : cell_of(color, place, position.rules())];
        if (tile.piece && tile.piece != owner) {
            tile.text = "+++";
            continue;
        }
        tile.text = stacked > 1 ? fmt::format("{}x{}", initial, stacked)
                                : fmt::format("{}{} ", initial, piece);
        tile.piece = owner;
    }
}

std::string pieces_note(const Position& position, PlayerColor color) {
    std::string note = fmt::format("{:<7}", label_of(color));
    for (std::size_t piece = 0; piece < pieces_each; ++piece) {
        note += fmt::format("  p{} {:<4}", piece,
                            place_name(position.pieces[color][piece], position.rules()));
    }
    return std::string{trimmed(note)};
}

void add_turn_notes(std::vector<std::string>& notes, const Position& position) {
    const Rules& rules = position.rules();
    const std::string mover = label_of(position.mover);
    if (position.must_roll()) {
        if (position.tries > 1) {
            notes.push_back(tr_plural("{side} has {count} try for a six.",
                                      "{side} has {count} tries for a six.", position.tries,
                                      {{"side", mover}}));
        }
        return;
    }
    notes.push_back(tr("{side} rolled a {die}:", {{"side", mover}, {"die", position.die}}));
    for (const std::size_t piece : position.movable(position.die)) {
        const Effect effect = effect_of(position, piece);
        const std::string events = events_of(effect, rules);
        notes.push_back(fmt::format("  p{}  {} -> {}{}{}", piece, place_name(effect.from, rules),
                                    place_name(effect.to(), rules), events.empty() ? "" : ": ",
                                    events));
    }
}

}  // namespace

Diagram diagram_of(const Position& position) {
    Diagram diagram{
        .tiles = Tiles{board_extent},
        .notes = {legend_for(position.setup.house),
                  tr("G2 is Green's piece 2, Gx2 two green pieces, +++ several colours.")}};
    for (const PlayerColor color : all_colors) {
        lay_out_corner(diagram.tiles, position, color);
    }
    for (const PlayerColor color : colors_in_play(position.setup)) {
        stand_pieces(diagram.tiles, position, color);
        diagram.notes.push_back(pieces_note(position, color));
    }
    if (!position.is_over()) {
        add_turn_notes(diagram.notes, position);
    }
    return diagram;
}

}  // namespace parlor::ludo
