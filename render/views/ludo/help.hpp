#pragma once

#include "render/views/common/help.hpp"

namespace parlor::ludo {}

namespace parlor::render::views::ludo {

using namespace parlor::ludo;

[[nodiscard]] Help help();

}  // namespace parlor::render::views::ludo
