#include "engine/draughts/broken_rule.hpp"

#include <algorithm>

#include "engine/draughts/moves.hpp"

namespace parlor::checkers {
namespace {

/// Of the captures from `from` that land on `to`, the one that takes the most.
std::optional<Route> capture_meant(const Position& position, Square from,
                                   std::optional<Square> to) {
    const auto lands_there = [&](const Path& path) {
        return !to || path[1] == to || path.back() == to;
    };
    std::optional<Route> meant;
    for (const Route& route : legal_routes(position)) {
        if (route.is_jump() && route.from == from &&
            (!meant || route.captured.size() > meant->captured.size()) &&
            std::ranges::any_of(paths_of(position, route), lands_there)) {
            meant = route;
        }
    }
    return meant;
}

std::string broken_priority(const Position& position, const Route& meant, const Route& legal) {
    const CapturePriority priority = position.rules().priority;
    if (priority != CapturePriority::ByKing && meant.captured.size() < legal.captured.size()) {
        return tr("You must take the most pieces: {count}", {{"count", legal.captured.size()}});
    }
    if (priority != CapturePriority::MostPiecesThenKings && position.kings.contains(legal.from) &&
        !position.kings.contains(meant.from)) {
        return tr("You must capture with a king");
    }
    const int kings = (legal.captured & position.kings).size();
    return (meant.captured & position.kings).size() < kings
               ? tr("You must take the most kings: {count}", {{"count", kings}})
               : tr("You must take the way that meets a king first");
}

/// For a hop over one enemy piece that a man may not make.
std::string broken_rule_for_men(const Position& position, Square from, Square to) {
    const Rules& rules = position.rules();
    for (const Direction direction : all_directions) {
        const SquareSet victim = rules.geometry.shifted(SquareSet{from}, direction) &
                                 position.pieces(other(position.mover));
        if (!(rules.geometry.shifted(victim, direction) & position.vacant()).contains(to)) {
            continue;
        }
        if (!rules.men_take_backward && !is_forward(position.mover, direction)) {
            return tr("A man cannot take backwards");
        }
        if (!rules.men_take_kings && !(victim & position.kings).empty()) {
            return tr("A man cannot take a king");
        }
    }
    return {};
}

}  // namespace

std::string broken_capture_rule(const Position& position, Square from, std::optional<Square> to) {
    if (capture_meant(position, from, to)) {
        return {};
    }
    Position free_to_choose = position;
    free_to_choose.variant.captures_are_optional = true;
    if (const auto meant = capture_meant(free_to_choose, from, to)) {
        return broken_priority(position, *meant, legal_routes(position)[0]);
    }
    return to && position.men(position.mover).contains(from)
               ? broken_rule_for_men(position, from, *to)
               : std::string{};
}

}  // namespace parlor::checkers
