#pragma once

#include <vector>

#include "render/views/common/view.hpp"

namespace parlor::ludo {}

namespace parlor::render::views::ludo {

using namespace parlor::ludo;

[[nodiscard]] std::vector<Rule> rules_page();

}  // namespace parlor::render::views::ludo
