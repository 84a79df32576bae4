#include "engine/core/dice.hpp"

#include "engine/core/random.hpp"

namespace parlor {

Decision Dice::choose(const Match& match, const Request& /*request*/) {
    std::uint64_t rolls = 0;
    for (std::size_t ply = 0; ply < match.ply(); ++ply) {
        rolls += match.state_at(ply)->turn().by_chance ? 1U : 0U;
    }
    return {.move = Random::stream(seed_, rolls).pick(match.state().legal_moves())};
}

}  // namespace parlor
