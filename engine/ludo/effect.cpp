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

/// Whether the square itself protects `enemies`, and sends the mover home.
bool is_guarded(const Position& position, int place, Group enemies) {
    switch (position.setup.square_at(place)) {
        case Square::Globe: return true;
        case Square::EnemyStart:
            return enemies.colour == following(position.mover, place / quarter) &&
                   !position.setup.house.has(HouseRule::NoSafeSquares);
        default: return false;
    }
}

Encounter meeting_on(const Position& position, int place, Group enemies) {
    // A start's owner must be able to come out, so there a pair is no stronger than one piece.
    const bool pairs_hold = place % quarter != start || position.rules().pairs_hold_starts ||
                            position.setup.house.has(HouseRule::NoSafeSquares);
    return {enemies, is_guarded(position, place, enemies) || (enemies.size() > 1 && pairs_hold)};
}

Encounter meeting_with_shared_pairs(const Position& position, int place) {
    Encounter encounter;
    for (const int corners : {3, 2, 1}) {
        const Group enemies = enemy_group_on(position, place, corners);
        if (!enemies.empty() && is_guarded(position, place, enemies)) {
            return {enemies, true};
        }
        encounter.enemies = enemies.size() == 1 ? enemies : encounter.enemies;
    }
    return encounter;
}

Encounter arrive_on(const Position& position, int place) {
    const Rules& rules = position.rules();
    if (place > rules.lane || (place == rules.lane && !rules.lane_touches_ring)) {
        return {};
    }
    const Group enemies = enemies_on(position, place);
    if (enemies.empty() || position.setup.is_shared_safe(place)) {
        return {};
    }
    return position.setup.house.has(HouseRule::PairsShare)
               ? meeting_with_shared_pairs(position, place)
               : meeting_on(position, place, enemies);
}

}  // namespace

Group enemy_group_on(const Position& position, int place, int corners) {
    const int theirs = seen_from_enemy(place, corners);
    return theirs < position.rules().lane
               ? position.pieces_on(following(position.mover, corners), theirs)
               : Group{};
}

std::vector<Group> victims_of(const Position& position, std::size_t piece) {
    const Position after = position.after_move(piece);
    std::vector<Group> victims;
    for (const int corners : {1, 2, 3}) {
        Group group = after.pieces_on(following(position.mover, corners), home);
        group.members ^= position.pieces_on(group.colour, home).members;
        if (!group.empty()) {
            victims.push_back(group);
        }
    }
    return victims;
}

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
    if (position.setup.square_at(reached) == Square::Star) {
        const int next_star = after_star(reached, rules);
        if (position.is_blocked(next_star)) {
            return effect;
        }
        const Encounter there = arrive_on(position, next_star);
        if (!effect.at_landing.repelled || (rules.stars_judged_apart && !there.hit().empty())) {
            effect.target = next_star;
            effect.after_flight = there;
        }
    }
    return effect;
}

}  // namespace parlor::ludo
