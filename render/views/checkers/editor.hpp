#pragma once

#include <memory>

#include "render/views/editor.hpp"

namespace parlor::checkers {

[[nodiscard]] std::unique_ptr<Editor> make_editor(const State& state);

}  // namespace parlor::checkers
