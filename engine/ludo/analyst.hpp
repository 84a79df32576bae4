#pragma once

#include <memory>

#include "engine/search/analyst.hpp"

namespace parlor::ludo {

/// Where play goes on for the other places, its chances are those of being the next to finish.
[[nodiscard]] std::unique_ptr<Analyst> make_analyst();

}  // namespace parlor::ludo
