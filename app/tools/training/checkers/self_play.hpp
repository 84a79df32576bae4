#pragma once

#include <cstdint>
#include <vector>

#include "app/tools/training/checkers/engine_names.hpp"
#include "engine/checkers/search/search.hpp"

namespace parlor::app::training::checkers {

/// A position with no capture to make, and the result that its mover may expect, from -1 to 1.
struct LabelledPosition {
    Position position;
    double value;
};

/// Plays games against itself, with `nodes` a move, until it has `count` positions or a few more.
[[nodiscard]] std::vector<LabelledPosition> play_self_play_games(RuleSet rules,
                                                                 ThreadState search_state,
                                                                 std::uint64_t nodes,
                                                                 std::size_t count,
                                                                 std::uint64_t seed);

}  // namespace parlor::app::training::checkers
