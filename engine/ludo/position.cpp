#include "engine/ludo/position.hpp"

#include <algorithm>

#include "engine/ludo/effect.hpp"

namespace parlor::ludo {
namespace {

bool takes_turns(const Position& position, PlayerColor color) {
    return position.rules().finishers_roll ? position.setup.playing.contains(color)
                                           : position.is_racing(color);
}

void pass_turn(Position& position) {
    for (std::size_t passed = 0; passed < color_count; ++passed) {
        position.mover = following(position.mover);
        position.first_round = position.first_round && position.mover != PlayerColor::Green;
        if (takes_turns(position, position.mover)) {
            break;
        }
    }
    position.tries = static_cast<std::uint8_t>(position.full_tries());
}

/// Settles who rolls next, once `roll` has been used or has proved useless.
void spend(Position& position, int roll) {
    position.die = Position::not_rolled;
    if (roll == six && !position.first_round && takes_turns(position, position.mover)) {
        position.tries = 1;
    } else if (position.tries > 1 && position.all_on(position.mover, home)) {
        --position.tries;
    } else {
        pass_turn(position);
    }
}

void send_home(Position& position, Group group) {
    for (std::size_t piece = 0; !group.empty() && piece < pieces_each; ++piece) {
        if (group.contains(piece)) {
            position.pieces[group.colour][piece] = home;
        }
    }
}

}  // namespace

Position Position::initial(Setup setup) {
    if (rules_of(setup.rule_set).green_always_plays) {
        setup.playing.insert(PlayerColor::Green);
    }
    Position position{.setup = setup, .mover = PlayerColor::Red};
    pass_turn(position);
    position.first_round = position.rules().first_round_tries > 0;
    position.tries = static_cast<std::uint8_t>(position.full_tries());
    return position;
}

int Position::finisher_count() const {
    return std::ranges::max(rank.values);
}

bool Position::is_over() const {
    if (setup.finish == PlayUntil::First) {
        return finisher_count() > 0;
    }
    // Last place needs no playing out, but LUDOpy's games go on until that colour is in too.
    const int racing = setup.playing.size() - finisher_count();
    return finisher_count() > 0 && racing <= (rules().finishers_roll ? 0 : 1);
}

int Position::full_tries() const {
    if (first_round) {
        return rules().first_round_tries;
    }
    return all_on(mover, home) ? rules().tries : 1;
}

PieceList Position::movable(int roll) const {
    PieceList list;
    for (std::size_t piece = 0; piece < pieces_each; ++piece) {
        if (can_move(piece, roll)) {
            list.push_back(piece);
        }
    }
    return list;
}

Position Position::after_roll(int roll) const {
    Position next = *this;
    if (movable(roll).empty()) {
        spend(next, roll);
    } else {
        next.die = static_cast<std::uint8_t>(roll);
    }
    return next;
}

Position Position::after_move(std::size_t piece) const {
    const Effect effect = effect_of(*this, piece);
    Position next = *this;
    next.pieces[mover][piece] = static_cast<std::uint8_t>(effect.to());
    send_home(next, effect.at_landing.hit());
    send_home(next, effect.after_flight.hit());
    if (next.all_on(mover, rules().goal)) {
        next.rank[mover] = static_cast<std::uint8_t>(finisher_count() + 1);
    }
    spend(next, die);
    return next;
}

}  // namespace parlor::ludo
