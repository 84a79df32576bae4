#pragma once

#include <cstdint>
#include <vector>

#include "app/tools/training/checkers/sample.hpp"
#include "engine/checkers/search/search.hpp"

namespace parlor::app::training::checkers {

/// Plays games against itself, with `nodes` a move, until it has `count` samples or a few more.
[[nodiscard]] std::vector<Sample> play_self_play_games(ThreadState search_state,
                                                       std::uint64_t nodes, std::size_t count,
                                                       std::uint64_t seed);

}  // namespace parlor::app::training::checkers
