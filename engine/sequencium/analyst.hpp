#pragma once

#include <memory>

#include "engine/search/analyst.hpp"

namespace parlor::sequencium {

/// It gives its reasons by the result, the numbers and the cells in reach.
[[nodiscard]] std::unique_ptr<Analyst> make_analyst();

}  // namespace parlor::sequencium
