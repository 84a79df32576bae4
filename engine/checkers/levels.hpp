#pragma once

#include <array>
#include <cstdint>

#include "engine/checkers/evaluation.hpp"
#include "engine/checkers/score.hpp"
#include "engine/core/player.hpp"

namespace parlor::checkers {

/// How a level thinks. The low ones have a learner's faults: they look only a little way ahead,
/// forget to ask what the opponent can take, and know no strategy.
struct Skill {
    Judgement judgement = Judgement::Full;
    int depth = max_ply;
    std::uint64_t nodes = 0;
    /// The percentage of moves that it judges without looking at the reply.
    int oversight = 0;
    /// It cannot tell apart scores that lie within this of each other.
    int vagueness = 0;

    [[nodiscard]] bool is_learner() const { return vagueness > 0; }
};

[[nodiscard]] constexpr Skill skill_at(int level) {
    constexpr std::uint64_t plenty = 1'000'000;
    constexpr std::array<Skill, max_level> ladder{{
        {Judgement::Naive, 1, plenty, 60, 10},
        {Judgement::Naive, 2, plenty, 25, 10},
        {Judgement::Naive, 3, plenty, 6, 8},
        {Judgement::Full, 2, plenty, 0, 24},
        {Judgement::Full, 4, plenty, 0, 12},
        {.nodes = 5'000},
        {.nodes = 30'000},
        {.nodes = 200'000},
        {.nodes = 1'400'000},
        {.nodes = 10'000'000},
    }};
    return ladder.at(static_cast<std::size_t>(level - min_level));
}

}  // namespace parlor::checkers
