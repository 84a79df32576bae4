#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/match.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers {

/// Where a search starts.
struct Root {
    Position position;
    /// The hashes of the positions since the last capture or move by a man, oldest first.
    std::vector<std::uint64_t> earlier{};
    /// The limits on the ending whose count has begun, each with the plies that are left.
    std::vector<EndingLimit> endings{};

    [[nodiscard]] static Root of(const Match& match);

    /// Whether the position repeats an earlier one, or a count of moves ends the game.
    [[nodiscard]] bool is_drawn() const;

    void play(const Route& route);
};

}  // namespace parlor::checkers
