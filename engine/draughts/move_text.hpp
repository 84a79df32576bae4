#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/draughts/moves.hpp"

namespace parlor::checkers {

/// The squares' names, joined by dashes or by the rule set's sign for a capture.
[[nodiscard]] std::string path_text(const Rules& rules, std::span<const Square> path,
                                    bool is_capture);

/// Legal moves as alternatives within a message: "9x18, 10x19 or 11x20".
[[nodiscard]] std::string list_of_routes(const Position& position, std::span<const Route> routes);

/// A legal move as its rule set writes it: "11-15", "32x12", "c3:e5". An English capture has every
/// landing square, and any other has them only where its ends would fit two moves.
[[nodiscard]] std::string route_text(const Position& position, const Route& route);

/// The same for an English route, which needs no position.
[[nodiscard]] std::string to_text(const Route& route);

/// The legal routes, ordered by their squares' numbers.
[[nodiscard]] std::vector<Route> sorted_routes(const Position& position);

/// The legal routes that `squares` could mean: the one with exactly that path, or else every
/// capture with those two ends that passes the squares between. English paths must be whole.
[[nodiscard]] std::vector<Route> routes_matching(const Position& position,
                                                 std::span<const Square> squares);

/// The legal route that `text` names. Only the squares count, not what separates them. Throws an
/// InputError that says why there is none, or more than one.
[[nodiscard]] Route read_route(const Position& position, std::string_view text);

}  // namespace parlor::checkers
