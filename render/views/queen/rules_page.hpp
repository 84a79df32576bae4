#pragma once

#include <vector>

#include "render/views/view.hpp"

namespace parlor::queen {

/// The key of the switch that shows the cold squares.
inline constexpr std::string_view secret_switch = "secret";

[[nodiscard]] std::vector<Rule> rules_page();

}  // namespace parlor::queen
