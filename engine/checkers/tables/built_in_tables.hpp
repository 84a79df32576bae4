#pragma once

#include <string>

#include "engine/core/parallel.hpp"
#include "engine/core/solver.hpp"
#include "engine/draughts/position.hpp"

// Under other rules than English, the tables of up to four pieces take too long to work out during
// a move, so they are inside the program. Each rule set has one Zstandard frame, which holds the
// runs of every material in turn, each after four bytes that give their length.
namespace parlor::checkers::endgame {

/// The browser's version leaves these files out.
[[nodiscard]] bool has_built_in_tables(RuleSet set);

/// Both sides must have a piece, and the mover no capture. A rule set is unpacked on first use.
[[nodiscard]] Verdict built_in_verdict(const Position& position);

/// Solves them afresh, and gives the contents of assets/checkers/tables-NAME.bin.
[[nodiscard]] std::string solve_built_in_tables(RuleSet set, const ParallelFor& parallel);

}  // namespace parlor::checkers::endgame
