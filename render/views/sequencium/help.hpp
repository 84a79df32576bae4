#pragma once

#include "render/views/common/help.hpp"

namespace parlor::sequencium {}

namespace parlor::render::views::sequencium {

using namespace parlor::sequencium;

[[nodiscard]] Help help();

}  // namespace parlor::render::views::sequencium
