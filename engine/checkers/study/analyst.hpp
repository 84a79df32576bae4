#pragma once

#include <memory>

#include "engine/search/analyst.hpp"

namespace parlor::checkers {

class EndgameTables;

/// Uses `tables_in_use`, as they are at each call.
[[nodiscard]] std::unique_ptr<Analyst> make_analyst();

[[nodiscard]] std::unique_ptr<Analyst> make_analyst_with(
    std::shared_ptr<const EndgameTables> tables);

}  // namespace parlor::checkers
