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
    position.sixes = 0;
}

/// Settles who rolls next, once `roll` has been used or has proved useless.
void spend(Position& position, int roll, bool has_bonus) {
    const HouseRules house = position.setup.house;
    const bool six_earns_roll = !position.first_round && !house.has(HouseRule::NoRollForSix);
    position.die = Position::not_rolled;
    const bool counts = roll == six && house.has(HouseRule::ThirdSixLost);
    position.sixes = static_cast<std::uint8_t>(counts ? position.sixes + 1 : 0);
    if (((roll == six && six_earns_roll) || has_bonus) && takes_turns(position, position.mover)) {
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

void send_victims_home(Position& position, int place, const Encounter& encounter) {
    if (encounter.hit().empty()) {
        return;
    }
    send_home(position, encounter.hit());
    // Lone pieces of several colours can be left on a square that a pair has shared with them.
    if (position.setup.house.has(HouseRule::PairsShare)) {
        for (const int corners : {1, 2, 3}) {
            if (const Group group = enemy_group_on(position, place, corners); group.size() == 1) {
                send_home(position, group);
            }
        }
    }
}

}  // namespace

Position Position::initial(Setup setup) {
    if (rules_of(setup.rule_set).green_always_plays) {
        setup.playing.insert(PlayerColor::Green);
    }
    Position position{.setup = setup, .mover = PlayerColor::Red};
    for (const PlayerColor color : all_colors) {
        if (setup.is_quick && setup.playing.contains(color)) {
            const auto goal = static_cast<std::uint8_t>(position.rules().goal);
            position.pieces[color] = {home, start, goal, goal};
        }
    }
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
    return all_on(mover, home) && !setup.house.has(HouseRule::OneTry) ? rules().tries : 1;
}

bool Position::is_blocked(int place) const {
    const auto has_pair = [&](int corners) {
        return enemy_group_on(*this, place, corners).size() > 1;
    };
    return setup.house.has(HouseRule::PairsBlock) && place < rules().lane &&
           (has_pair(1) || has_pair(2) || has_pair(3)) && !setup.is_shared_safe(place);
}

bool Position::house_allows(int place, int roll) const {
    const int reached = place == home ? start : place + roll;
    if (is_lost(roll) || (reached > rules().goal && setup.house.has(HouseRule::NoOvershoot))) {
        return false;
    }
    if (!setup.house.has(HouseRule::PairsBlock)) {
        return true;
    }
    for (const int corners : {1, 2, 3}) {
        const Places& enemies = pieces[following(mover, corners)];
        for (const int theirs : enemies) {
            const int ours = seen_from_enemy(theirs, static_cast<int>(color_count) - corners);
            if (theirs != home && ours > place && ours <= reached && is_blocked(ours)) {
                return false;
            }
        }
    }
    return true;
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
    if (is_lost(roll)) {
        pass_turn(next);
    } else if (movable(roll).empty()) {
        spend(next, roll, false);
    } else {
        next.die = static_cast<std::uint8_t>(roll);
    }
    return next;
}

Position Position::after_move(std::size_t piece) const {
    const Effect effect = effect_of(*this, piece);
    Position next = *this;
    next.pieces[mover][piece] = static_cast<std::uint8_t>(effect.to());
    send_victims_home(next, effect.landing, effect.at_landing);
    send_victims_home(next, effect.target, effect.after_flight);
    if (next.all_on(mover, rules().goal)) {
        next.rank[mover] = static_cast<std::uint8_t>(finisher_count() + 1);
    }
    spend(next, die,
          setup.house.has(HouseRule::BonusRoll) && (effect.hits() || effect.to() == rules().goal));
    return next;
}

}  // namespace parlor::ludo
