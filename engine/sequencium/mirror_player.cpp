#include "engine/sequencium/mirror_player.hpp"

#include "engine/sequencium/state.hpp"

namespace parlor::sequencium {

Decision MirrorPlayer::choose(const Match& match, const Request& /*request*/) {
    const Position& position = position_of(match.state());
    for (const Index cell : position.cells(opponent(position.mover()))) {
        const Entry copy{position.corner(blue) - position.lattice().cell(cell),
                         position.value(cell)};
        if (position.allows(copy)) {
            return {.move = to_move(copy)};
        }
    }
    const std::vector<Move> moves = match.state().legal_moves();
    const auto value_of = [](Move move) { return to_entry(move).value; };
    return {.move = *std::ranges::max_element(moves, {}, value_of)};
}

}  // namespace parlor::sequencium
