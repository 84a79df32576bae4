#pragma once

#include <memory>

#include "engine/search/analyst.hpp"

namespace parlor::queen {

/// It gives its reasons by the cold squares.
[[nodiscard]] std::unique_ptr<Analyst> make_analyst();

}  // namespace parlor::queen
