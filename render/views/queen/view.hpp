#pragma once

#include <memory>

#include "render/views/common/view.hpp"

namespace parlor::render::views::queen {

[[nodiscard]] std::unique_ptr<View> make_view();

}  // namespace parlor::render::views::queen
