#pragma once

#include <vector>

#include "render/views/common/view.hpp"

namespace parlor::sequencium {}

namespace parlor::render::views::sequencium {

using namespace parlor::sequencium;

[[nodiscard]] std::vector<Rule> rules_page();

}  // namespace parlor::render::views::sequencium
