#pragma once

#include "engine/checkers/search/root.hpp"
#include "engine/checkers/tables/tables.hpp"
#include "engine/core/player.hpp"

// What analysis and review share, so that they judge a position alike.
namespace parlor::checkers {

/// The search calls any repetition a draw. But going back to a position that has come up only once
/// throws nothing away, and nobody should be blamed for it, so such positions are forgotten.
[[nodiscard]] Root root_for_study(const Match& match);

/// `line`, corrected by what the rules or the tables say of the position after its move, and with
/// the winning chance of the rule set's ResultModel.
[[nodiscard]] Decision with_verdict(Root root, Decision line, const EndgameTables& tables);

}  // namespace parlor::checkers
