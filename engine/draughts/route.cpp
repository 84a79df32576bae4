#include "engine/draughts/route.hpp"

namespace parlor::checkers {
namespace {

// A Move's code starts with six bits for the starting square and two for the form. An English
// move goes on with a byte for the number of hops (0 for a step), and then the directions. Any
// other has six bits for the last square, two for the direction, and then the squares that it
// takes.
constexpr unsigned form_shift = 6;
constexpr unsigned hops_shift = 8;
constexpr unsigned directions_shift = 16;
constexpr unsigned to_shift = 8;
constexpr unsigned step_shift = 14;
/// The four lowest squares are on the edge, so they are never taken and need no room.
constexpr unsigned captured_shift = 12;
constexpr std::uint64_t square_mask = 63;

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
    if (route.form != Route::Form::Hops) {
        return {static_cast<std::uint64_t>(route.from) |
                static_cast<std::uint64_t>(route.form) << form_shift |
                static_cast<std::uint64_t>(route.to) << to_shift |
                std::uint64_t{route.directions} << step_shift |
                route.captured.bits() << captured_shift};
    }
    return {static_cast<std::uint64_t>(route.from) |
            static_cast<std::uint64_t>(route.captured.size()) << hops_shift |
            std::uint64_t{route.directions} << directions_shift};
}

Route to_route(Move move) {
    const auto from = static_cast<Square>(move.code & square_mask);
    if (const auto form = static_cast<Route::Form>(move.code >> form_shift & 3U);
        form != Route::Form::Hops) {
        return {SquareSet::of_bits(move.code >> captured_shift & ~std::uint64_t{15}),
                static_cast<std::uint32_t>(move.code >> step_shift & 3U), from,
                static_cast<Square>(move.code >> to_shift & square_mask), form};
    }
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
