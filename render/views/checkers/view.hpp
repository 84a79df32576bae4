#pragma once

#include <memory>

#include "render/views/common/view.hpp"

namespace parlor::checkers {}

namespace parlor::render::views::checkers {

using namespace parlor::checkers;

[[nodiscard]] std::unique_ptr<View> make_view();

}  // namespace parlor::render::views::checkers
