#pragma once

#include "engine/core/player.hpp"

namespace parlor {

/// Plays any game, knowing only its rules: Monte Carlo tree search with the UCT formula and random
/// playouts. A node, in its limits and reports, is one playout.
class MonteCarloPlayer final : public Player {
public:
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;
};

}  // namespace parlor
