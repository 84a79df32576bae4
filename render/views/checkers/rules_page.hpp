#pragma once

#include <vector>

#include "render/views/view.hpp"

namespace parlor::checkers {

[[nodiscard]] std::vector<Rule> rules_page();

}  // namespace parlor::checkers
