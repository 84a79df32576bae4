#pragma once

#include "engine/core/player.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// Own pieces less the opponent's, with a bonus for a man on the edge, where it cannot be taken.
[[nodiscard]] int classic_score(const Position& position);

/// Plain minimax with alpha-beta pruning: the baseline, and a short example to read. Its level is
/// its depth in plies.
class ClassicPlayer final : public Player {
public:
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;
};

}  // namespace parlor::checkers
