#pragma once

#include <vector>

#include "render/views/common/view.hpp"

namespace parlor::checkers {}

namespace parlor::render::views::checkers {

using namespace parlor::checkers;

[[nodiscard]] std::vector<Rule> rules_page();

}  // namespace parlor::render::views::checkers
