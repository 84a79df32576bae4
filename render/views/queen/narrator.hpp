#pragma once

#include <memory>

#include "render/views/common/narrator.hpp"

namespace parlor::render::views::queen {

[[nodiscard]] std::unique_ptr<const Narrator> make_narrator();

}  // namespace parlor::render::views::queen
