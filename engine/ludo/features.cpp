#include "engine/ludo/features.hpp"

#include <algorithm>

namespace parlor::ludo {
namespace {

/// A colour's places, the lowest first. Which piece is which makes no difference.
using SortedPlaces = std::array<std::size_t, pieces_each>;

SortedPlaces sorted_places_of(const Places& places) {
    SortedPlaces sorted{places[0], places[1], places[2], places[3]};
    // A sorting network has no branch to guess.
    const auto order = [&](std::size_t a, std::size_t b) {
        const std::size_t low = std::min(sorted[a], sorted[b]);
        sorted[b] += sorted[a] - low;
        sorted[a] = low;
    };
    order(0, 1);
    order(2, 3);
    order(0, 2);
    order(1, 3);
    order(1, 2);
    return sorted;
}

/// Where the pieces can strike from. Two on one place threaten no more than one does.
SortedPlaces threatening_places(const SortedPlaces& sorted) {
    constexpr std::size_t harmless = feature::enemy_places - 1;
    SortedPlaces threats{std::min(sorted[0], harmless)};
    for (std::size_t i = 1; i < pieces_each; ++i) {
        threats[i] = sorted[i] == sorted[i - 1] ? harmless : std::min(sorted[i], harmless);
    }
    return threats;
}

Feature turn_feature(const Position& position, PlayerColor color, std::size_t corners) {
    const auto rule_set = static_cast<std::size_t>(position.setup.rule_set);
    const auto rivals =
        static_cast<std::size_t>(position.setup.playing.size() - position.finisher_count() - 1);
    // The networks for house rules have only ever seen one try.
    const bool has_tries =
        color == position.mover && position.tries > 1 && position.setup.house.empty();
    const std::size_t turn = has_tries ? color_count + position.tries - 2 : corners;
    return static_cast<Feature>(feature::turns +
                                (rule_set * color_count + rivals) * feature::turn_kinds + turn);
}

void add_pieces(ColorFeatures& features, const SortedPlaces& sorted, RuleSet rule_set) {
    std::size_t stacked = 0;
    for (std::size_t i = 0; i < pieces_each; ++i) {
        stacked = i > 0 && sorted[i] == sorted[i - 1] ? stacked + 1 : 0;
        const std::size_t kind = static_cast<std::size_t>(rule_set) * pieces_each + stacked;
        features.own.push_back(
            static_cast<Feature>(feature::pieces + kind * feature::places + sorted[i]));
    }
}

/// All rule sets share these, so a lane's places are counted back from its goal.
void add_couples(ColorFeatures& features, SortedPlaces sorted, const Rules& rules) {
    const std::size_t shortfall = feature::places - 1 - static_cast<std::size_t>(rules.goal);
    for (std::size_t i = 0; i < pieces_each; ++i) {
        sorted[i] += sorted[i] > ring_length ? shortfall : 0;
        for (std::size_t behind = 0; behind < i; ++behind) {
            features.own.push_back(static_cast<Feature>(
                feature::couples + sorted[i] * (sorted[i] + 1) / 2 + sorted[behind]));
        }
    }
}

void add_held_places(ColorFeatures& features, const SortedPlaces& sorted, const Rules& rules) {
    const std::size_t last_exposed = rules.lane_touches_ring ? ring_length : last_star;
    for (std::size_t i = 0; i < pieces_each; ++i) {
        const std::size_t place = sorted[i];
        if (place != (i == 0 ? home : sorted[i - 1]) && place <= last_exposed) {
            const bool pair = i + 1 < pieces_each && sorted[i + 1] == place;
            const std::size_t kind = (pair ? ring_length : 0) + place - start;
            features.held.push_back(
                static_cast<Feature>(feature::meetings + kind * feature::enemy_kinds));
        }
    }
}

void add_enemies(ColorFeatures& features, std::size_t corners,
                 const std::array<SortedPlaces, color_count>& threats) {
    std::size_t next = 0;
    for (std::size_t further = 1; further < color_count; ++further) {
        const bool rolls_first = corners + further >= color_count;
        const std::size_t kind = (rolls_first ? color_count - 1 : 0) + further - 1;
        for (const std::size_t place : threats[(corners + further) % color_count]) {
            features.enemies[next++] = static_cast<Feature>(kind * feature::enemy_places + place);
        }
    }
}

}  // namespace

Features::Features(const Position& position) : roller{position.mover} {
    while (!position.is_racing(roller)) {
        roller = following(roller);
    }
    std::array<SortedPlaces, color_count> sorted_places;
    std::array<SortedPlaces, color_count> threats;
    for (std::size_t corners = 0; corners < color_count; ++corners) {
        const PlayerColor color = color_at(corners);
        outlooks[corners].racing = position.is_racing(color);
        sorted_places[corners].fill(feature::places);
        if (outlooks[corners].racing) {
            sorted_places[corners] = sorted_places_of(position.pieces[color]);
        }
        threats[corners] = threatening_places(sorted_places[corners]);
    }
    for (std::size_t corners = 0; corners < color_count; ++corners) {
        ColorFeatures& features = outlooks[corners];
        if (!features.racing) {
            features.own.push_back(feature::ghost);
            continue;
        }
        features.own.push_back(turn_feature(position, color_at(corners), corners));
        add_pieces(features, sorted_places[corners], position.setup.rule_set);
        add_couples(features, sorted_places[corners], position.rules());
        add_held_places(features, sorted_places[corners], position.rules());
        add_enemies(features, corners, threats);
    }
}

}  // namespace parlor::ludo
