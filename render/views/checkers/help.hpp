#pragma once

#include "render/views/common/help.hpp"

namespace parlor::checkers {}

namespace parlor::render::views::checkers {

using namespace parlor::checkers;

[[nodiscard]] Help help();

}  // namespace parlor::render::views::checkers
