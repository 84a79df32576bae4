#include "engine/checkers/search/root.hpp"

#include <algorithm>

#include "engine/draughts/draws.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers {

Root Root::of(const Match& match) {
    Root root{position_of(match.state())};
    for (std::size_t ply = match.ply() - match.reversible_plies(); ply < match.ply(); ++ply) {
        root.earlier.push_back(position_of(*match.state_at(ply)).hash());
    }
    return root;
}

bool Root::is_drawn() const {
    return (std::ssize(earlier) >= plies_to_draw(position) ||
            std::ranges::count(earlier, position.hash()) > 0) &&
           !legal_routes(position).empty();
}

void Root::play(const Route& route) {
    if (position.is_reversible(route)) {
        earlier.push_back(position.hash());
    } else {
        earlier.clear();
    }
    position = position.after(route);
}

}  // namespace parlor::checkers
