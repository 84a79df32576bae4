#pragma once

#include <optional>

#include "engine/core/player.hpp"
#include "engine/search/transposition_table.hpp"

namespace parlor::checkers {

/// The main computer player, at every level.
class ComputerPlayer final : public Player {
public:
    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;

private:
    /// Kept from move to move in timed play only. Other searches get a fresh table, so that their
    /// answer depends on nothing but the position and the seed.
    std::optional<TranspositionTable> lasting_table_;
};

}  // namespace parlor::checkers
