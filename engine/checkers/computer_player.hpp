#pragma once

#include <memory>

#include "engine/core/player.hpp"

namespace parlor::checkers {

class EndgameTables;

/// The main computer player, at every level.
class ComputerPlayer final : public Player {
public:
    /// Uses `tables_in_use`, as they are at each move.
    ComputerPlayer();
    explicit ComputerPlayer(std::shared_ptr<const EndgameTables> tables);
    ~ComputerPlayer() override;

    /// A player whose transposition table grows to at most this size, and is kept from each search
    /// to the next whatever their limits.
    [[nodiscard]] static std::unique_ptr<Player> with_memory(int megabytes);

    [[nodiscard]] Decision choose(const Match& match, const Request& request) override;

private:
    struct Memory;

    [[nodiscard]] Decision think(const Match& match, const Request& request);

    /// Null for the default.
    std::shared_ptr<const EndgameTables> tables_;
    /// Kept from move to move in timed play only. Other searches start afresh, so that their
    /// answer depends on nothing but the position and the seed.
    std::unique_ptr<Memory> memory_;
    /// What `with_memory` allows. With 0, each search's limits decide the size of the table.
    std::size_t allowed_entries_ = 0;
};

}  // namespace parlor::checkers
