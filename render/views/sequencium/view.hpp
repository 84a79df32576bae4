#pragma once

#include <memory>

#include "render/views/view.hpp"

namespace parlor::sequencium {

[[nodiscard]] std::unique_ptr<View> make_view();

}  // namespace parlor::sequencium
