#pragma once

#include "engine/core/player.hpp"

// Each of these moves a piece, and throws an InputError if asked to choose a roll. A decision's
// score is the mover's chance to be the next to finish, in percent; its depth counts the move
// itself and each roll looked ahead.
namespace parlor::ludo {

/// Makes the move that leaves it best placed, without looking ahead.
class HeuristicPlayer final : public Player {
public:
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;
};

/// Averages the heuristic over the next two rolls, or over as many as the request's limits allow.
class ExpectimaxPlayer final : public Player {
public:
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;
};

/// The main computer player, at every level. The top two play by the learned value function.
class ComputerPlayer final : public Player {
public:
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;
};

}  // namespace parlor::ludo
