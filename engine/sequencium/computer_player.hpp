#pragma once

#include "engine/core/player.hpp"

namespace parlor::sequencium {

/// The main computer player, at every level.
class ComputerPlayer final : public Player {
public:
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;
};

}  // namespace parlor::sequencium
