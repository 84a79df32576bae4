#pragma once

#include "render/views/common/help.hpp"

namespace parlor::render::views::sequencium {

[[nodiscard]] Help help(const Options& options);

}  // namespace parlor::render::views::sequencium
