#pragma once

#include <memory>

#include "render/views/common/view.hpp"

namespace parlor::ludo {}

namespace parlor::render::views::ludo {

using namespace parlor::ludo;

[[nodiscard]] std::unique_ptr<View> make_view();

}  // namespace parlor::render::views::ludo
