#include "engine/ludo/features.hpp"

#include <algorithm>

namespace parlor::ludo {
namespace {

/// A colour's places, the lowest first. Which piece is which makes no difference.
using Lineup = std::array<std::size_t, pieces_each>;

Lineup lineup_of(const Places& places) {
    Lineup lineup{places[0], places[1], places[2], places[3]};
    // A sorting network has no branch to guess.
    const auto order = [&](std::size_t a, std::size_t b) {
        const std::size_t low = std::min(lineup[a], lineup[b]);
        lineup[b] += lineup[a] - low;
        lineup[a] = low;
    };
    order(0, 1);
    order(2, 3);
    order(0, 2);
    order(1, 3);
    order(1, 2);
    return lineup;
}

/// Where the pieces can strike from. Two on one place threaten no more than one does.
Lineup strikers_in(const Lineup& lineup) {
    constexpr std::size_t harmless = feature::enemy_places - 1;
    Lineup strikers{std::min(lineup[0], harmless)};
    for (std::size_t i = 1; i < pieces_each; ++i) {
        strikers[i] = lineup[i] == lineup[i - 1] ? harmless : std::min(lineup[i], harmless);
    }
    return strikers;
}

Feature turn_feature(const Position& position, Colour colour, std::size_t corners) {
    const auto rule_set = static_cast<std::size_t>(position.setup.rule_set);
    const auto rivals =
        static_cast<std::size_t>(position.setup.playing.size() - position.finisher_count() - 1);
    const bool has_tries = colour == position.mover && position.tries > 1;
    const std::size_t turn = has_tries ? colour_count + position.tries - 2 : corners;
    return static_cast<Feature>(feature::turns +
                                (rule_set * colour_count + rivals) * feature::turn_kinds + turn);
}

void add_pieces(Outlook& outlook, const Lineup& lineup, RuleSet rule_set) {
    std::size_t stacked = 0;
    for (std::size_t i = 0; i < pieces_each; ++i) {
        stacked = i > 0 && lineup[i] == lineup[i - 1] ? stacked + 1 : 0;
        const std::size_t kind = static_cast<std::size_t>(rule_set) * pieces_each + stacked;
        outlook.own.push_back(
            static_cast<Feature>(feature::pieces + kind * feature::places + lineup[i]));
    }
}

/// All rule sets share these, so a lane's places are counted back from its goal.
void add_couples(Outlook& outlook, Lineup lineup, const Rules& rules) {
    const std::size_t shortfall = feature::places - 1 - static_cast<std::size_t>(rules.goal);
    for (std::size_t i = 0; i < pieces_each; ++i) {
        lineup[i] += lineup[i] > ring_length ? shortfall : 0;
        for (std::size_t behind = 0; behind < i; ++behind) {
            outlook.own.push_back(static_cast<Feature>(
                feature::couples + lineup[i] * (lineup[i] + 1) / 2 + lineup[behind]));
        }
    }
}

void add_held_places(Outlook& outlook, const Lineup& lineup, const Rules& rules) {
    const std::size_t last_exposed = rules.lane_touches_ring ? ring_length : last_star;
    for (std::size_t i = 0; i < pieces_each; ++i) {
        const std::size_t place = lineup[i];
        if (place != (i == 0 ? home : lineup[i - 1]) && place <= last_exposed) {
            const bool pair = i + 1 < pieces_each && lineup[i + 1] == place;
            const std::size_t kind = (pair ? ring_length : 0) + place - start;
            outlook.held.push_back(
                static_cast<Feature>(feature::meetings + kind * feature::enemy_kinds));
        }
    }
}

void add_enemies(Outlook& outlook, std::size_t corners,
                 const std::array<Lineup, colour_count>& strikers) {
    std::size_t next = 0;
    for (std::size_t further = 1; further < colour_count; ++further) {
        const bool rolls_first = corners + further >= colour_count;
        const std::size_t kind = (rolls_first ? colour_count - 1 : 0) + further - 1;
        for (const std::size_t place : strikers[(corners + further) % colour_count]) {
            outlook.enemies[next++] = static_cast<Feature>(kind * feature::enemy_places + place);
        }
    }
}

}  // namespace

Features::Features(const Position& position) : roller{position.mover} {
    while (!position.is_racing(roller)) {
        roller = following(roller);
    }
    std::array<Lineup, colour_count> lineups;
    std::array<Lineup, colour_count> strikers;
    for (std::size_t corners = 0; corners < colour_count; ++corners) {
        const Colour colour = colour_at(corners);
        outlooks[corners].racing = position.is_racing(colour);
        lineups[corners].fill(feature::places);
        if (outlooks[corners].racing) {
            lineups[corners] = lineup_of(position.pieces[colour]);
        }
        strikers[corners] = strikers_in(lineups[corners]);
    }
    for (std::size_t corners = 0; corners < colour_count; ++corners) {
        Outlook& outlook = outlooks[corners];
        if (!outlook.racing) {
            outlook.own.push_back(feature::ghost);
            continue;
        }
        outlook.own.push_back(turn_feature(position, colour_at(corners), corners));
        add_pieces(outlook, lineups[corners], position.setup.rule_set);
        add_couples(outlook, lineups[corners], position.rules());
        add_held_places(outlook, lineups[corners], position.rules());
        add_enemies(outlook, corners, strikers);
    }
}

}  // namespace parlor::ludo
