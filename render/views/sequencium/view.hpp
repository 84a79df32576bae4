#pragma once

#include <memory>

#include "render/views/common/view.hpp"

namespace parlor::sequencium {}

namespace parlor::render::views::sequencium {

using namespace parlor::sequencium;

[[nodiscard]] std::unique_ptr<View> make_view();

}  // namespace parlor::render::views::sequencium
