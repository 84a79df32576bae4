#include "engine/checkers/route.hpp"

namespace parlor::checkers {
namespace {

// A Move's code holds, from its lowest byte: the starting square, the number of hops (0 for a
// step), and the directions.
constexpr unsigned hops_shift = 8;
constexpr unsigned directions_shift = 16;

Direction direction_of_hop(std::uint64_t directions, int hop) {
    return static_cast<Direction>(directions >> static_cast<unsigned>(2 * hop) & 3U);
}

}  // namespace

std::vector<Square> Route::squares() const {
    if (!is_jump()) {
        return {from, to};
    }
    std::vector<Square> path{from};
    for (int hop = 0; hop < captured.size(); ++hop) {
        const Direction direction = direction_of_hop(directions, hop);
        path.push_back(path.back() + direction + direction);
    }
    return path;
}

Move to_move(const Route& route) {
    return {static_cast<std::uint64_t>(route.from) |
            static_cast<std::uint64_t>(route.captured.size()) << hops_shift |
            std::uint64_t{route.directions} << directions_shift};
}

Route to_route(Move move) {
    const auto from = static_cast<Square>(move.code & 0xFFU);
    const auto hops = static_cast<int>(move.code >> hops_shift & 0xFFU);
    const std::uint64_t directions = move.code >> directions_shift;
    if (hops == 0) {
        return Route::step(from, direction_of_hop(directions, 0));
    }
    Route route = Route::standing_on(from);
    for (int hop = 0; hop < hops; ++hop) {
        route = route.with_hop(direction_of_hop(directions, hop));
    }
    return route;
}

}  // namespace parlor::checkers
