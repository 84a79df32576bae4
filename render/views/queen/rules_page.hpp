#pragma once

#include <vector>

#include "render/views/view.hpp"

namespace parlor::queen {

[[nodiscard]] std::vector<Rule> rules_page();

}  // namespace parlor::queen
