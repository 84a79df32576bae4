#pragma once

#include <vector>

#include "render/views/view.hpp"

namespace parlor::sequencium {

[[nodiscard]] std::vector<Rule> rules_page();

}  // namespace parlor::sequencium
