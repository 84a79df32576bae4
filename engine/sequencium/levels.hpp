#pragma once

#include <array>
#include <cstdint>

#include "engine/sequencium/search.hpp"

namespace parlor::sequencium {

/// How a level thinks. The low ones play like a learner: they look only a little way ahead, and
/// waste cells even where nobody can disturb them.
struct Skill {
    int depth = full_depth;
    std::uint64_t nodes = 0;
    /// It cannot tell apart scores that lie within this of each other.
    int vagueness = 0;

    [[nodiscard]] bool is_learner() const { return vagueness > 0; }
};

[[nodiscard]] constexpr Skill skill_at(int level) {
    constexpr std::uint64_t plenty = 1'000'000;
    constexpr std::array<Skill, max_level> levels{{
        {1, plenty, 14 * point},
        {1, plenty, 6 * point},
        {1, plenty, 3 * point},
        {2, plenty, 2 * point},
        {3, plenty, point},
        {.nodes = 1'000},
        {.nodes = 8'000},
        {.nodes = 60'000},
        {.nodes = 400'000},
        {.nodes = 3'000'000},
    }};
    return levels.at(static_cast<std::size_t>(level - min_level));
}

}  // namespace parlor::sequencium
