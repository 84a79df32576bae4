#pragma once

#include <memory>

#include "render/views/common/narrator.hpp"

namespace parlor::render::views::checkers {

[[nodiscard]] std::unique_ptr<const Narrator> make_narrator();

}  // namespace parlor::render::views::checkers
