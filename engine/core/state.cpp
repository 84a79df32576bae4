#include "engine/core/state.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"

namespace parlor {

std::uint64_t State::move_count() const {
    return legal_moves().size();
}

Move State::nth_move(std::uint64_t index) const {
    return legal_moves().at(index);
}

bool State::is_legal(Move move) const {
    const auto moves = legal_moves();
    return std::ranges::find(moves, move) != moves.end();
}

std::uint64_t State::perft(int depth, const std::stop_token& stop) const {
    if (depth <= 1) {
        return depth == 1 ? move_count() : 1;
    }
    std::uint64_t leaves = 0;
    for (const Move move : legal_moves()) {
        if (stop.stop_requested()) {
            break;
        }
        leaves += after(move)->perft(depth - 1, stop);
    }
    return leaves;
}

std::string State::seat_title(Seat seat) const {
    return capitalized(seat_names().at(index_of(seat)));
}

std::string State::seat_label(Seat seat) const {
    return tr(seat_title(seat));
}

}  // namespace parlor
