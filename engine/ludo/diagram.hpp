#pragma once

#include "engine/core/diagram.hpp"
#include "engine/ludo/position.hpp"

namespace parlor::ludo {

/// The board, with notes that list every piece and what each move would do.
[[nodiscard]] Diagram diagram_of(const Position& position);

}  // namespace parlor::ludo
