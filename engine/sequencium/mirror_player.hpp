#pragma once

#include "engine/core/player.hpp"

namespace parlor::sequencium {

/// Copies the opponent, turned half way round the centre. As Blue with single turns, that draws on
/// any grid with no centre cell. With nothing to copy, it writes the highest number that it can.
class MirrorPlayer final : public Player {
public:
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;
};

}  // namespace parlor::sequencium
