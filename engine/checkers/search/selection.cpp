// The part of Search that decides which lines get less depth, or more. Its numbers were tuned
// together by self-play.

#include <algorithm>

#include "engine/checkers/search/search.hpp"

namespace parlor::checkers {
namespace {

/// Ten times the natural logarithm, by a table that is the same on every machine.
int tenths_of_log(std::size_t number) {
    static constexpr std::array<std::uint8_t, 32> logs{0,  0,  7,  11, 14, 16, 18, 19, 21, 22, 23,
                                                       24, 25, 26, 26, 27, 28, 28, 29, 29, 30, 30,
                                                       31, 31, 32, 32, 33, 33, 33, 34, 34, 34};
    return logs[std::min(number, logs.size() - 1)];
}

bool is_threatened(const Position& position) {
    return !jumpers(position, other(position.mover)).empty();
}

}  // namespace

// Checkers is full of positions where any move hurts, so passing proves nothing. Near the horizon
// a large lead is trusted, and further from it a lead must survive a search of half the depth.
std::optional<int> Search::prune(const Node& node, int depth, Window window, int lead) {
    constexpr int near_horizon = 3;
    const int trusted_lead = 9 + 13 * depth;
    if (depth <= near_horizon && lead >= trusted_lead && !is_threatened(node.position) &&
        can_step(node.position)) {
        return window.beta + lead / 2;
    }
    const int margin = 10 + depth;
    if (depth < near_horizon || lead < margin) {
        return std::nullopt;
    }
    const int target = window.beta + margin;
    const int score = search(node, depth / 2, {target - 1, target});
    if (score < target) {
        return std::nullopt;
    }
    return is_certain(score) ? score : score - margin;
}

// Steps that are tried late rarely turn out best, so they are first searched less deeply. One that
// offers a piece loses another ply, which the forced capture gives back.
int Search::reduction_for(const Node& node, const MoveQueue& queue, const Node& child,
                          int depth) const {
    const Route& route = queue.taken().back();
    if (depth < 2 || route.is_jump()) {
        return 0;
    }
    const int lateness =
        tenths_of_log(queue.rank()) * tenths_of_log(static_cast<std::size_t>(depth));
    const int merit = mind_.history.merit(node, route) * 50 / History::ceiling;
    const int plies = (127 + lateness * 73 / 100 - merit) / 100;
    const bool offers_piece = plies > 0 && must_capture(child.position);
    return std::clamp(plies + static_cast<int>(offers_piece), 0, depth - 1);
}

// What another move must score to rival the table's, if that one has been searched well enough.
std::optional<int> Search::singular_bar(const Node& node, int depth,
                                        const SearchTable::Entry& known) {
    constexpr int least_depth = 7;
    constexpr int last_ply = 59;
    constexpr int margin = 10;
    if (depth < least_depth || node.ply > last_ply || known.bound == Bound::Upper ||
        known.depth < depth - 3 || is_certain(known.score)) {
        return std::nullopt;
    }
    return known.score - margin;
}

bool Search::has_rival(const Node& node, int depth, Gesture favourite, int bar) {
    RouteList others;
    for (const Route& route : legal_routes(node.position)) {
        if (gesture_of(route) != favourite) {
            others.push_back(route);
        }
    }
    MoveQueue queue{others};
    return search_routes(node, queue, (depth - 1) / 2, {bar - 1, bar}).score >= bar;
}

}  // namespace parlor::checkers
