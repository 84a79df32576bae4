#include "engine/ludo/state.hpp"

#include "engine/core/translation.hpp"
#include "engine/ludo/diagram.hpp"
#include "engine/ludo/move_text.hpp"
#include "engine/ludo/position_text.hpp"
#include "engine/ludo/seating.hpp"

namespace parlor::ludo {
namespace {

/// "Blue is first, Green second, Red third."
std::string places_sentence(const Position& position) {
    const std::vector<PlayerColor> order = final_order_of(position);
    const auto title = [&](std::size_t place) { return label_of(order.at(place)); };
    switch (order.size()) {
        case 1: return tr("{first} is first.", {{"first", title(0)}});
        case 2:
            return tr("{first} is first, {second} second.",
                      {{"first", title(0)}, {"second", title(1)}});
        case 3:
            return tr("{first} is first, {second} second, {third} third.",
                      {{"first", title(0)}, {"second", title(1)}, {"third", title(2)}});
        default:
            return tr("{first} is first, {second} second, {third} third, {fourth} fourth.",
                      {{"first", title(0)},
                       {"second", title(1)},
                       {"third", title(2)},
                       {"fourth", title(3)}});
    }
}

}  // namespace

std::vector<std::string> LudoState::seat_names() const {
    std::vector<std::string> names;
    for (const PlayerColor color : colors_in_play(position_.setup)) {
        names.emplace_back(name_of(color));
    }
    return names;
}

Options LudoState::options() const {
    return options_of(position_.setup);
}

Turn LudoState::turn() const {
    return {seat_of(position_.mover, position_.setup).value(), position_.must_roll()};
}

std::optional<Outcome> LudoState::outcome() const {
    if (!position_.is_over()) {
        return std::nullopt;
    }
    const PlayerColor winner = finishers_of(position_).front();
    if (position_.setup.finish == PlayUntil::All) {
        return make_outcome(final_winner(), "places",
                            [end = position_] { return places_sentence(end); });
    }
    return make_outcome(final_winner(), "all-in-goal", [winner] {
        return tr("{side} has all four pieces in the goal.", {{"side", label_of(winner)}});
    });
}

std::optional<Seat> LudoState::final_winner() const {
    return seat_of(finishers_of(position_).front(), position_.setup);
}

std::vector<Move> LudoState::legal_moves() const {
    std::vector<Move> moves;
    if (position_.is_over()) {
        return moves;
    }
    if (position_.must_roll()) {
        for (int die = 1; die <= six; ++die) {
            moves.push_back(roll_move(die));
        }
        return moves;
    }
    for (const std::size_t piece : position_.movable(position_.die)) {
        moves.push_back(piece_move(piece));
    }
    return moves;
}

StatePtr LudoState::after(Move move) const {
    return std::make_shared<LudoState>(is_roll(move) ? position_.after_roll(die_of(move))
                                                     : position_.after_move(piece_of(move)));
}

std::string LudoState::text() const {
    return to_text(position_);
}

Diagram LudoState::diagram() const {
    return diagram_of(position_);
}

std::string LudoState::move_text(Move move) const {
    return to_text(move);
}

Move LudoState::read_move(std::string_view text) const {
    return ludo::read_move(position_, text);
}

}  // namespace parlor::ludo
