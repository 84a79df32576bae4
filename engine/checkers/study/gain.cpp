#include "engine/checkers/study/gain.hpp"

#include "engine/checkers/moves.hpp"

namespace parlor::checkers {

std::optional<Gain> gain_along(Position position, std::span<const Route> line, Side side) {
    std::optional<Gain> held;
    Gain tally;
    for (std::size_t ply = 0; ply < line.size(); ++ply) {
        const Route& route = line[ply];
        if (route.is_jump()) {
            tally.start = tally.end == 0 ? ply : tally.start;
            tally.end = ply + 1;
            if (position.mover == side) {
                tally.taken += route.captured.size();
                tally.kings_taken += (route.captured & position.kings).size();
            } else {
                tally.given += route.captured.size();
            }
        }
        position = position.after(route);
        if (must_capture(position) || !jumpers(position, other(position.mover)).empty()) {
            continue;
        }
        if (tally.net() > 0) {
            held = held.value_or(tally);
        } else {
            held.reset();
            tally = tally.net() == 0 ? Gain{} : tally;
        }
    }
    return held;
}

}  // namespace parlor::checkers
