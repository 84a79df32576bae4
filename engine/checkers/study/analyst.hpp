#pragma once

#include <memory>

#include "engine/search/analyst.hpp"

namespace parlor::checkers {

[[nodiscard]] std::unique_ptr<Analyst> make_analyst();

}  // namespace parlor::checkers
