#pragma once

#include <vector>

#include "render/views/checkers/move_entry.hpp"

namespace parlor::testing {

/// The squares to click for a move: the piece and its last square if those are enough, and
/// otherwise the piece and its landings until the move is made.
inline std::vector<checkers::Square> clicks_for(const checkers::Position& position,
                                                const checkers::Route& route) {
    render::views::checkers::MoveEntry entry;
    entry.pick(position, route.from);
    if (entry.pick(position, route.to).route == route) {
        return {route.from, route.to};
    }
    entry.clear();
    std::vector<checkers::Square> clicks;
    for (const checkers::Square square : path_of(position, route)) {
        clicks.push_back(square);
        if (entry.pick(position, square).route) {
            break;
        }
    }
    return clicks;
}

}  // namespace parlor::testing
