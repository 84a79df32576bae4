#pragma once

#include "render/views/common/presentation.hpp"

namespace parlor::render::views::checkers {

[[nodiscard]] const Presentation& presentation();

}  // namespace parlor::render::views::checkers
