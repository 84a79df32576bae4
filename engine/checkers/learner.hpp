#pragma once

#include "engine/checkers/levels.hpp"
#include "engine/checkers/search/root.hpp"

namespace parlor::checkers {

/// Weighs each move separately, and overlooks the reply to some.
[[nodiscard]] Decision choose_as_learner(const Root& root, const Handicap& faults,
                                         const Request& request);

/// Whether the mover is so far ahead in an ending that wandering about would only bore the loser.
[[nodiscard]] bool has_only_to_finish(const Position& position);

}  // namespace parlor::checkers
