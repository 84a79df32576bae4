#pragma once

#include "engine/core/player.hpp"
#include "engine/core/random.hpp"

namespace parlor {

/// Plays any game, by picking among the legal moves evenly.
class RandomPlayer final : public Player {
public:
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override {
        const State& state = match.state();
        return {.move = state.nth_move(Random{request.seed}.below(state.move_count()))};
    }
};

}  // namespace parlor
