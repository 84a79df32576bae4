#pragma once

#include <vector>

#include "render/views/common/view.hpp"

namespace parlor::queen {}

namespace parlor::render::views::queen {

using namespace parlor::queen;

/// The key of the switch that shows the cold squares.
inline constexpr std::string_view secret_switch = "secret";

[[nodiscard]] std::vector<Rule> rules_page();

}  // namespace parlor::render::views::queen
