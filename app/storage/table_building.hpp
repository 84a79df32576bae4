#pragma once

#include <chrono>
#include <string>

#include "engine/core/table_keeper.hpp"

// What the command and the window share when they build endgame tables.
namespace parlor::app {

/// Removes the temporary files that a killed build left in the keeper's folder, and those within
/// it.
void remove_stale_tables(const TableKeeper& keeper);

/// "40 s" or "12 min".
[[nodiscard]] std::string rough_duration(std::chrono::seconds time);

/// "4 against 3, about 12 min left".
[[nodiscard]] std::string stage_text(const TableProgress& progress);

}  // namespace parlor::app
