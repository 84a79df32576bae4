#pragma once

#include <memory>

#include "engine/checkers/tables/tables.hpp"
#include "engine/search/review.hpp"

namespace parlor::checkers {

/// Reviews a game from its end. A move that was played is worth what the next position turned out
/// to be worth, so only the other moves are searched, and the chances change only where one of
/// those was better. Then it searches again wherever a surer score could change a verdict.
[[nodiscard]] Review review_backwards(const Match& match, const ReviewRequest& request,
                                      std::shared_ptr<const EndgameTables> tables);

}  // namespace parlor::checkers
