#pragma once

#include "engine/core/player.hpp"

namespace parlor::queen {

/// The top level is perfect. The others know only the cold squares near the corner, and guess
/// beyond them. None searches, so every answer comes at once. A score is 1 for a known win, -1 for
/// a known loss, and 0 for a guess.
class ComputerPlayer final : public Player {
public:
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;
};

}  // namespace parlor::queen
