#pragma once

#include <vector>

#include "render/views/view.hpp"

namespace parlor::ludo {

[[nodiscard]] std::vector<Rule> rules_page();

}  // namespace parlor::ludo
