#include "engine/ludo/diagram.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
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

Cell yard_cell(Colour colour, std::size_t piece) {
    const int number = static_cast<int>(piece);
    return turned_to(colour, {2 + number % 2, 11 + number / 2});
}

void lay_out_corner(Tiles& tiles, const Position& position, Colour colour) {
    const Rules& rules = position.rules();
    const std::optional<Seat> owner = seat_of(colour, position.setup);
    const auto lay = [&](int place, bool owned) {
        tiles[cell_of(colour, place, rules)] = {mark_of(square_at(place, rules)), std::nullopt,
                                                Diagram::Ground::Light,
                                                owned ? owner : std::nullopt};
    };
    for (int place = start; place <= quarter; ++place) {
        lay(place, place == start);
    }
    for (int place = rules.goal - lane_length; place <= rules.goal; ++place) {
        lay(place, true);
    }
    for (std::size_t piece = 0; piece < pieces_each; ++piece) {
        tiles[yard_cell(colour, piece)] = {" _ ", std::nullopt, Diagram::Ground::Dark, owner};
    }
}

void stand_pieces(Tiles& tiles, const Position& position, Colour colour) {
    const std::optional<Seat> owner = seat_of(colour, position.setup);
    const char initial = capitalized(name_of(colour)).front();
    for (std::size_t piece = 0; piece < pieces_each; ++piece) {
        const int place = position.pieces[colour][piece];
        const int stacked = place == home ? 1 : position.pieces_on(colour, place).size();
        Diagram::Tile& tile = tiles[place == home ? yard_cell(colour, piece)
                                                  : cell_of(colour, place, position.rules())];
        if (tile.piece && tile.piece != owner) {
            tile.text = "+++";
            continue;
        }
        tile.text = stacked > 1 ? fmt::format("{}x{}", initial, stacked)
                                : fmt::format("{}{} ", initial, piece);
        tile.piece = owner;
    }
}

std::string pieces_note(const Position& position, Colour colour) {
    std::string note = fmt::format("{:<7}", capitalized(name_of(colour)));
    for (std::size_t piece = 0; piece < pieces_each; ++piece) {
        note += fmt::format("  p{} {:<4}", piece,
                            place_name(position.pieces[colour][piece], position.rules()));
    }
    return std::string{trimmed(note)};
}

void add_turn_notes(std::vector<std::string>& notes, const Position& position) {
    const Rules& rules = position.rules();
    const std::string mover = capitalized(name_of(position.mover));
    if (position.must_roll()) {
        if (position.tries > 1) {
            notes.push_back(fmt::format("{} has {} tries for a six.", mover, position.tries));
        }
        return;
    }
    notes.push_back(fmt::format("{} rolled a {}:", mover, position.die));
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
    Diagram diagram{.tiles = Tiles{board_extent},
                    .notes = {"Play goes clockwise. S start, * star, O globe, : lane, # goal.",
                              "G2 is Green's piece 2, Gx2 two green pieces, +++ several colours."}};
    for (const Colour colour : all_colours) {
        lay_out_corner(diagram.tiles, position, colour);
    }
    for (const Colour colour : colours_in_play(position.setup)) {
        stand_pieces(diagram.tiles, position, colour);
        diagram.notes.push_back(pieces_note(position, colour));
    }
    if (!position.is_over()) {
        add_turn_notes(diagram.notes, position);
    }
    return diagram;
}

}  // namespace parlor::ludo
