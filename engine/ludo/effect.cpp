#include "engine/ludo/effect.hpp"

#include "engine/ludo/position.hpp"

namespace parlor::ludo {
namespace {

/// The enemy pieces that count as standing on the mover's `place`. Where several colours do, which
/// only LUDOpy's rules allow, the first in turn order hides the others.
Group enemies_on(const Position& position, int place) {
    const Rules& rules = position.rules();
    for (int corners = 1; corners < static_cast<int>(color_count); ++corners) {
        const PlayerColor enemy = following(position.mover, corners);
        const int theirs = seen_from_enemy(place, corners);
        if (theirs >= rules.lane && !rules.lane_touches_ring) {
            continue;
        }
        Group group = position.pieces_on(enemy, theirs);
        if (theirs == start && rules.lane_touches_ring) {
            group.members |= position.pieces_on(enemy, rules.lane).members;
        }
        if (!group.empty()) {
            return group;
        }
    }
    return {};
}

Encounter arrive_on(const Position& position, int place) {
    const Rules& rules = position.rules();
    if (place > rules.lane || (place == rules.lane && !rules.lane_touches_ring)) {
        return {};
    }
    const Group enemies = enemies_on(position, place);
    if (enemies.empty()) {
        return {};
    }
    const bool pair = enemies.size() > 1;
    switch (square_at(place, rules)) {
        case Square::Globe: return {enemies, true};
        case Square::Start: return {enemies, pair && rules.pairs_hold_starts};
        case Square::EnemyStart: {
            const bool guarded = enemies.colour == following(position.mover, place / quarter);
            return {enemies, guarded || (pair && rules.pairs_hold_starts)};
        }
        default: return {enemies, pair};
    }
}

}  // namespace

Effect effect_of(const Position& position, std::size_t piece) {
    const Rules& rules = position.rules();
    const int from = position.pieces[position.mover][piece];
    const int reached = from == home ? start : from + position.die;

    if (reached > rules.goal) {
        const int back = rules.bounces_by_whole_die ? position.die : reached - rules.goal;
        const int landing = rules.goal - back;
        return {.from = from, .landing = landing, .target = landing, .bounces = true};
    }

    Effect effect{.from = from, .landing = reached, .target = reached};
    if (from < rules.lane) {
        effect.at_landing = arrive_on(position, reached);
    }
    if (square_at(reached, rules) == Square::Star) {
        const int next_star = after_star(reached, rules);
        const Encounter there = arrive_on(position, next_star);
        if (!effect.at_landing.repelled || (rules.stars_judged_apart && !there.hit().empty())) {
            effect.target = next_star;
            effect.after_flight = there;
        }
    }
    return effect;
}

}  // namespace parlor::ludo
