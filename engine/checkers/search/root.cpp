#include "engine/checkers/search/root.hpp"

#include <algorithm>
#include <utility>

#include "engine/draughts/draws.hpp"
#include "engine/draughts/moves.hpp"
#include "engine/draughts/state.hpp"

namespace parlor::checkers {

Root Root::of(const Match& match) {
    Root root{position_of(match.state())};
    for (std::size_t ply = match.ply() - match.reversible_plies(); ply < match.ply(); ++ply) {
        root.earlier.push_back(position_of(*match.state_at(ply)).hash());
    }
    root.endings = match.running_ending_limits();
    return root;
}

bool Root::is_drawn() const {
    const auto has_run_out = [](const EndingLimit& limit) { return limit.plies <= 0; };
    return (std::ssize(earlier) >= plies_to_draw(position) ||
            std::ranges::any_of(endings, has_run_out) ||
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

    const std::vector<EndingLimit> before = std::exchange(endings, {});
    for (const EndingLimit& limit : ending_limits_of(position)) {
        const auto running = std::ranges::find(before, limit.id, &EndingLimit::id);
        if (running != before.end()) {
            endings.push_back({limit.id, running->plies - 1});
        } else if (limit.starts_count) {
            endings.push_back(limit);
        }
    }
}

}  // namespace parlor::checkers
