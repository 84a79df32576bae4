#pragma once

#include <memory>

#include "render/views/common/editor.hpp"

namespace parlor::render::views::checkers {

[[nodiscard]] std::unique_ptr<Editor> make_editor(const State& state);

}  // namespace parlor::render::views::checkers
