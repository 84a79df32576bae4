#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "engine/draughts/movers.hpp"
#include "engine/search/fixed_list.hpp"
#include "engine/search/small_list.hpp"

namespace parlor::checkers {

/// No English position has more moves. Twelve kings have at most 48 steps. A jumping piece stays on
/// one of four lattices of eight squares, and a test shows that no lattice holds more than a
/// quarter of this many jumps. Under other rules a few positions have more, and their list grows.
inline constexpr std::size_t max_routes = 128;

}  // namespace parlor::checkers

/// A list of routes is a SmallList, under the name that version 0.1 gave it.
template <>
class parlor::FixedList<parlor::checkers::Route, parlor::checkers::max_routes>
    : public SmallList<checkers::Route, checkers::max_routes> {
public:
    // Not "= default": that would let `RouteList{}` zero the whole array.
    FixedList() {}  // NOLINT(modernize-use-equals-default)
};

namespace parlor::checkers {

using RouteList = FixedList<Route, max_routes>;

// The search asks the next few questions so often that the English answers are inlined.
namespace any_rules {
[[nodiscard]] SquareSet jumpers(const Position& position, Side side);
[[nodiscard]] int step_count(const Position& position, Side side);
[[nodiscard]] bool can_step(const Position& position);
}  // namespace any_rules

/// The pieces of `side` that could capture if it were their turn.
[[nodiscard, gnu::always_inline]] constexpr SquareSet jumpers(const Position& position, Side side) {
    return position.variant.rule_set == RuleSet::English
               ? Movers<RuleSet::English>::jumpers(position, side)
               : any_rules::jumpers(position, side);
}

/// How many plain steps `side` has, whether or not it must capture instead.
[[nodiscard]] constexpr int step_count(const Position& position, Side side) {
    return position.variant.rule_set == RuleSet::English
               ? Movers<RuleSet::English>::step_count(position, side)
               : any_rules::step_count(position, side);
}

[[nodiscard]] constexpr bool can_step(const Position& position) {
    return position.variant.rule_set == RuleSet::English
               ? Movers<RuleSet::English>::can_step(position)
               : any_rules::can_step(position);
}

/// The pieces of `side` that have a vacant square next to them in `direction`, and may go that way.
[[nodiscard]] constexpr SquareSet steppers(const Position& position, Side side,
                                           Direction direction) {
    return position.geometry().shifted(position.vacant(), reversed(direction)) &
           position.facing(side, direction);
}

[[nodiscard, gnu::always_inline]] constexpr bool can_capture(const Position& position) {
    return !jumpers(position, position.mover).empty();
}

[[nodiscard, gnu::always_inline]] constexpr bool must_capture(const Position& position) {
    return !position.variant.captures_are_optional && can_capture(position);
}

/// Every legal move, with the captures first.
[[nodiscard]] RouteList legal_routes(const Position& position);

/// A move's starting square, and then each square on which it lands.
using Path = std::vector<Square>;

/// Every way to make a legal move, with the one that is written down first. Between two pieces on
/// one line, a flying king lands just behind the first.
[[nodiscard]] std::vector<Path> paths_of(const Position& position, const Route& route);
[[nodiscard]] Path path_of(const Position& position, const Route& route);

[[nodiscard]] std::uint64_t perft(const Position& position, int depth,
                                  const std::stop_token& stop = {});

}  // namespace parlor::checkers
