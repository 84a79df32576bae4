#pragma once

#include <string_view>

#include "render/views/common/help.hpp"

namespace parlor::render::views::queen {

/// The key of the switch that shows the cold squares.
inline constexpr std::string_view secret_switch = "secret";

[[nodiscard]] Help help(const Options& options);

}  // namespace parlor::render::views::queen
