#pragma once

#include <cstdint>

#include "engine/ludo/rules.hpp"

// A place is a piece's distance along its own colour's track: home, the ring from its start, its
// private lane, the goal.
namespace parlor::ludo {

inline constexpr int home = 0;
inline constexpr int start = 1;
inline constexpr int last_star = 51;
inline constexpr int ring_length = 52;
/// The squares from one colour's start to the next one's.
inline constexpr int quarter = 13;

inline constexpr int six = 6;

enum class Square : std::uint8_t { Home, Start, Plain, Star, Globe, EnemyStart, Lane, Goal };

[[nodiscard]] constexpr Square square_at(int place, const Rules& rules) {
    if (place <= start) {
        return place == home ? Square::Home : Square::Start;
    }
    if (place >= rules.lane) {
        return place == rules.goal ? Square::Goal : Square::Lane;
    }
    switch (place % quarter) {
        case 1: return Square::EnemyStart;
        case 5:
        case 12: return Square::Star;
        case 9: return Square::Globe;
        default: return Square::Plain;
    }
}

/// Where a piece flies from `star`.
[[nodiscard]] constexpr int after_star(int star, const Rules& rules) {
    if (star == last_star) {
        return rules.goal;
    }
    return star + (star % quarter == 5 ? 7 : 6);
}

/// What the colour `corners` further round calls the ring square at `place`.
[[nodiscard]] constexpr int seen_from_enemy(int place, int corners) {
    const int behind = place - corners * quarter;
    return behind >= start ? behind : behind + ring_length;
}

}  // namespace parlor::ludo
