#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/checkers/position.hpp"

namespace parlor::checkers {

/// "11-15", or "15x24x31" with every landing square.
[[nodiscard]] std::string to_text(const Route& route);

/// The legal routes, ordered by their squares' numbers.
[[nodiscard]] std::vector<Route> sorted_routes(const Position& position);

/// The legal routes that `squares` could mean: the one with exactly that path, or else every jump
/// with those two ends.
[[nodiscard]] std::vector<Route> routes_matching(const Position& position,
                                                 std::span<const Square> squares);

/// The legal route that `text` names. Only the squares count, not what separates them. Throws an
/// InputError that says why there is none, or more than one.
[[nodiscard]] Route read_route(const Position& position, std::string_view text);

}  // namespace parlor::checkers
