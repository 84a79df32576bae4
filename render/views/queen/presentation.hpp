#pragma once

#include "render/views/common/presentation.hpp"

namespace parlor::render::views::queen {

[[nodiscard]] const Presentation& presentation();

}  // namespace parlor::render::views::queen
