#pragma once

#include "engine/checkers/search/search.hpp"

namespace parlor::checkers {

/// The best of `routes`, by as many threads as the request asks for. `thread_state` and `budget`
/// are those of the calling thread, which decides; the others help by filling `table`.
[[nodiscard]] Decision parallel_search(const Root& root, const RouteList& routes,
                                       ThreadState& thread_state, SearchTable& table,
                                       Budget& budget, const Request& request);

// The names of version 0.1.
[[deprecated("use parallel_search")]] inline Decision search_together(
    const Root& root, const RouteList& routes, ThreadState& thread_state, SearchTable& table,
    Budget& budget, const Request& request) {
    return parallel_search(root, routes, thread_state, table, budget, request);
}

}  // namespace parlor::checkers
