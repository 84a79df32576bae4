#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/ludo/position.hpp"
#include "engine/search/fixed_list.hpp"

namespace parlor::ludo {

/// A fact about one colour, as the number of its row in the network's first layer.
using Feature = std::uint16_t;

/// The kinds of feature, and where the numbers of each begin.
namespace feature {

inline constexpr auto places = static_cast<std::size_t>(rules_of(RuleSet::Ludopy13).goal) + 1;
/// Four places in the order of play, and for the roller, two to four tries.
inline constexpr std::size_t turn_kinds = 7;
/// Home and the ring, and one more for a piece that threatens nothing.
inline constexpr std::size_t enemy_places = ring_length + 1;
/// By who rolls first, where the enemy sits, and where its piece stands.
inline constexpr std::size_t enemy_kinds = 2 * (color_count - 1) * enemy_places;

/// The only feature of a colour that is not racing.
inline constexpr std::size_t ghost = 0;
/// By the rules, how many colours race, and the turn.
inline constexpr std::size_t turns = ghost + 1;
/// By the rules, how many of its colour are there before it, and its place.
inline constexpr std::size_t pieces = turns + all_rule_sets.size() * color_count * turn_kinds;
/// By the places of two pieces of one colour.
inline constexpr std::size_t couples = pieces + all_rule_sets.size() * pieces_each * places;
/// By whether one piece or a pair holds a place on the ring, the place, and an enemy piece.
inline constexpr std::size_t meetings = couples + places * (places + 1) / 2;
inline constexpr std::size_t count = meetings + 2 * (ring_length * enemy_kinds);

}  // namespace feature

/// What the network is told about one colour, counted from that colour's own side.
struct ColorFeatures {
    bool racing = false;
    /// Its turn, its four pieces and their six couples.
    FixedList<Feature, 11> own;
    /// Each place that it holds on the ring has a meeting with each enemy piece, whose number is
    /// the sum of an entry here and one of `enemies`. This is how threats and blocks are seen.
    FixedList<Feature, pieces_each> held;
    std::array<Feature, (color_count - 1) * pieces_each> enemies;

    template <typename Visit>
    void for_each_feature(const Visit& visit) const {
        for (const std::size_t each : own) {
            visit(each);
        }
        for (const std::size_t place : held) {
            for (const std::size_t enemy : enemies) {
                visit(place + enemy);
            }
        }
    }
};

/// A position as the network sees it. A colour that has finished looks like one that nobody plays.
struct Features {
    /// The die must be yet to be rolled, and somebody must be racing.
    explicit Features(const Position& position);

    [[nodiscard]] PlayerColor color_at(std::size_t corners) const {
        return following(roller, static_cast<int>(corners));
    }

    [[deprecated("use color_at")]] [[nodiscard]] PlayerColor colour_at(std::size_t corners) const {
        return color_at(corners);
    }

    /// The next of the racing colours to roll.
    PlayerColor roller;
    /// The roller's, and then round the board.
    std::array<ColorFeatures, color_count> outlooks;
};

// The names of version 0.1.
using Outlook [[deprecated("use ColorFeatures")]] = ColorFeatures;

}  // namespace parlor::ludo
