#pragma once

#include <array>
#include <cstdint>

#include "engine/core/player.hpp"

namespace parlor::checkers {

/// What makes a low level weak. Like a learner, it looks only a little way ahead and forgets to ask
/// what the opponent can take.
struct Handicap {
    /// Whether it only counts pieces and knows no strategy.
    bool is_naive = false;
    int depth = 0;
    /// The percentage of moves that it judges without looking at the reply.
    int oversight = 0;
    /// It cannot tell apart scores that lie within this of each other.
    int vagueness = 0;
};

/// How a level thinks.
struct Skill {
    /// For a learner, only once it is so far ahead that all it has to do is finish.
    std::uint64_t nodes = 0;
    Handicap faults{};

    [[nodiscard]] bool is_learner() const { return faults.depth > 0; }
};

[[nodiscard]] constexpr Skill skill_at(int level) {
    constexpr std::uint64_t finishing = 5'000;
    constexpr std::array<Skill, max_level> levels{{
        {finishing, {.is_naive = true, .depth = 1, .oversight = 60, .vagueness = 10}},
        {finishing, {.is_naive = true, .depth = 2, .oversight = 12, .vagueness = 10}},
        {finishing, {.is_naive = true, .depth = 3, .oversight = 12, .vagueness = 10}},
        {finishing, {.depth = 2, .oversight = 8, .vagueness = 60}},
        {finishing, {.depth = 2, .vagueness = 42}},
        {170},
        {600},
        {3'000},
        {25'000},
        {5'000'000},
    }};
    return levels.at(static_cast<std::size_t>(level - min_level));
}

// The names of version 0.1.
using Faults [[deprecated("use Handicap")]] = Handicap;

}  // namespace parlor::checkers
