#pragma once

#include "render/views/common/help.hpp"

namespace parlor::render::views::ludo {

[[nodiscard]] Help help(const Options& options);

}  // namespace parlor::render::views::ludo
