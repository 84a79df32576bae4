#include "engine/draughts/moves.hpp"

#include <type_traits>

#include "engine/draughts/capture_finder.hpp"

namespace parlor::checkers {
namespace {

/// Calls `action` with the position's rule set as a constant, so that each gets its own code.
template <std::size_t Row = 0, typename Action>
[[gnu::always_inline]] inline auto with_rule_set(const Position& position, const Action& action) {
    constexpr RuleSet set = all_rule_sets[Row];
    if constexpr (Row + 1 < all_rule_sets.size()) {
        if (position.variant.rule_set != set) {
            return with_rule_set<Row + 1>(position, action);
        }
    }
    return action(std::integral_constant<RuleSet, set>{});
}

/// Writes the steps from `next` on, and returns their end. The position is a copy, so that the
/// compiler need not read it again after each write.
template <RuleSet Set, Direction Towards>
[[gnu::always_inline]] inline Route* write_steps(Position position, Route* next) {
    constexpr const Geometry& board = Movers<Set>::board;
    constexpr bool kings_fly = rules_of(Set).kings_fly;
    constexpr auto form = rules_of(Set).counts_each_path ? Route::Form::Hops : Route::Form::Ends;
    constexpr auto direction = static_cast<std::uint32_t>(Towards);
    for (const Square from : Movers<Set>::steppers(position, position.mover, Towards)) {
        Square to = from;
        do {
            to = board.neighbor(to, Towards);
            *next++ = {{}, direction, from, to, form};
        } while (kings_fly && position.kings.contains(from) &&
                 !(board.shifted(SquareSet{to}, Towards) & Movers<Set>::vacant(position)).empty());
    }
    return next;
}

template <RuleSet Set>
[[gnu::noinline]] RouteList routes_under(const Position& position) {
    RouteList routes;
    if (const SquareSet jumpers = Movers<Set>::jumpers(position, position.mover);
        !jumpers.empty()) {
        CaptureFinder<Set> finder{position, routes};
        for (const Square from : jumpers) {
            finder.add_captures_from(from);
        }
    }
    if (routes.empty() || position.variant.captures_are_optional) {
        // A man has at most two steps. A king has two more, or if it flies two rows' worth.
        const SquareSet ours = position.pieces(position.mover);
        const int for_a_king = rules_of(Set).kings_fly ? 2 * Movers<Set>::board.width() : 2;
        const int most_steps = 2 * ours.size() + for_a_king * (ours & position.kings).size();
        routes.reserve_more(static_cast<std::size_t>(most_steps));
        Route* end = write_steps<Set, Direction::UpRight>(position, routes.end());
        end = write_steps<Set, Direction::UpLeft>(position, end);
        end = write_steps<Set, Direction::DownLeft>(position, end);
        routes.extend_to(write_steps<Set, Direction::DownRight>(position, end));
    }
    return routes;
}

template <RuleSet Set>
std::uint64_t perft_under(const Position& position, int depth, const std::stop_token& stop) {
    if (depth > 2 && stop.stop_requested()) {
        return 0;
    }
    std::uint64_t leaves = 0;
    for (const Route& route : routes_under<Set>(position)) {
        const Position next = position.after(route);
        if (depth > 2) {
            leaves += perft_under<Set>(next, depth - 1, stop);
        } else if (Movers<Set>::jumpers(next, next.mover).empty()) {
            leaves += static_cast<std::uint64_t>(Movers<Set>::step_count(next, next.mover));
        } else {
            leaves += routes_under<Set>(next).size();
        }
    }
    return leaves;
}

}  // namespace

SquareSet any_rules::jumpers(const Position& position, Side side) {
    return with_rule_set(position, [&](auto set) { return Movers<set>::jumpers(position, side); });
}

int any_rules::step_count(const Position& position, Side side) {
    return with_rule_set(position,
                         [&](auto set) { return Movers<set>::step_count(position, side); });
}

bool any_rules::can_step(const Position& position) {
    return with_rule_set(position, [&](auto set) { return Movers<set>::can_step(position); });
}

RouteList legal_routes(const Position& position) {
    return with_rule_set(position, [&](auto set) { return routes_under<set>(position); });
}

std::vector<Path> paths_of(const Position& position, const Route& route) {
    if (!route.is_jump()) {
        return {{route.from, route.to}};
    }
    PathsWanted paths{route};
    RouteList routes;
    with_rule_set(position, [&](auto set) {
        CaptureFinder<set>{position, routes, &paths}.add_captures_from(route.from);
    });
    return paths.found;
}

Path path_of(const Position& position, const Route& route) {
    return route.form == Route::Form::Hops ? route.squares() : paths_of(position, route).at(0);
}

std::uint64_t perft(const Position& position, int depth, const std::stop_token& stop) {
    if (depth <= 1) {
        return depth == 1 ? legal_routes(position).size() : 1;
    }
    return with_rule_set(position,
                         [&](auto set) { return perft_under<set>(position, depth, stop); });
}

}  // namespace parlor::checkers
