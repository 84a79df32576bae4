#pragma once

#include <memory>

#include "engine/core/player.hpp"

namespace parlor::checkers {

/// The main computer player, at every level.
class ComputerPlayer final : public Player {
public:
    ComputerPlayer();
    ~ComputerPlayer() override;

    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;

private:
    struct Memory;

    [[nodiscard]] Decision think(const Match& match, const Request& request);

    /// Kept from move to move in timed play only. Other searches start afresh, so that their
    /// answer depends on nothing but the position and the seed.
    std::unique_ptr<Memory> memory_;
};

}  // namespace parlor::checkers
