#pragma once

#include "engine/checkers/study/positional_reason.hpp"

// What can be said of a fault whose harm does not show within a few moves. The scores are those of
// the two moves, for the side that made the fault.
namespace parlor::checkers {

/// A piece that changes hands, or a race for the first king that goes the other way. Quick searches
/// chose most of these long lines, so it is empty unless the scores say the same.
[[nodiscard]] std::string distant_reason(const ComparedLines& lines, int played_score,
                                         int best_score);

/// Says that only the search's judgement tells the two moves apart, and what that judgement is.
[[nodiscard]] std::string judgement_of(const ComparedLines& lines, int played_score,
                                       int best_score);

/// How far the lines must be followed to see what `distant_reason` says.
[[nodiscard]] std::size_t plies_to_distant_reason(const ComparedLines& lines);

}  // namespace parlor::checkers
