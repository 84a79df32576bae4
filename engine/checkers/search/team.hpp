#pragma once

#include "engine/checkers/search/search.hpp"

namespace parlor::checkers {

/// The best of `routes`, by as many threads as the request asks for. `mind` and `budget` are those
/// of the calling thread, which decides; the others help by filling `table`.
[[nodiscard]] Decision search_together(const Root& root, const RouteList& routes, Mind& mind,
                                       SearchTable& table, Budget& budget, const Request& request);

}  // namespace parlor::checkers
