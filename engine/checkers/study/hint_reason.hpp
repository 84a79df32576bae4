#pragma once

#include <memory>
#include <span>
#include <stop_token>
#include <string>

#include "engine/checkers/search/root.hpp"
#include "engine/checkers/tables/tables.hpp"

namespace parlor::checkers {

/// One sentence on what the first move of `line` achieves, which does not name the move. The rest
/// of the line is taken as given, and short searches go on from its end. Empty if they show
/// nothing.
[[nodiscard]] std::string reason_for_hint(const Root& root, std::span<const Move> line,
                                          const std::shared_ptr<const EndgameTables>& tables,
                                          const std::stop_token& stop);

}  // namespace parlor::checkers
