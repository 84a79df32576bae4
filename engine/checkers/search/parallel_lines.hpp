#pragma once

#include <memory>
#include <stop_token>
#include <vector>

#include "engine/checkers/search/search.hpp"

namespace parlor::checkers {

/// Searches `count` lines at one depth, shared among the threads of `limits`. Each of the first
/// routes gets a line of its own, and the last line is the best of all the rest, so the likeliest
/// routes should come first. The lines are not sorted, and there are none if the time ran out.
[[nodiscard]] std::vector<Decision> lines_in_parallel(
    const Root& root, const RouteList& routes, std::size_t count, int depth, SearchTable& table,
    const std::shared_ptr<const EndgameTables>& tables, const Limits& limits,
    const std::stop_token& stop);

}  // namespace parlor::checkers
