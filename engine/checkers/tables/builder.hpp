#pragma once

#include "engine/checkers/tables/tables.hpp"

namespace parlor::checkers::endgame {

/// Solves and writes, smallest first, each split that has a missing or damaged file. Throws Stopped
/// if it is told to stop, and InputError if it cannot write.
void build_tables(const TableLocation& place, const TableBuildRequest& request);

}  // namespace parlor::checkers::endgame
