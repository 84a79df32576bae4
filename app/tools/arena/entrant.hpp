#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/record.hpp"

namespace parlor::app {

/// One side of a series of games.
struct Entrant {
    /// Says who it is, with all its limits: "computer:level=3,ms=100".
    std::string name;
    /// Who takes its seat in a saved game. The main computer player stands in for an outside
    /// engine.
    ComputerSeat occupant;
    Limits limits;
    /// Every thread makes a player of its own.
    std::function<std::unique_ptr<Player>()> make;
    /// How many it needs at the Maximum level, and otherwise 1.
    int cores = 1;
};

/// The limits that apply to both sides.
struct MatchLimits {
    /// Limits as key=value, for a side that does not give its own.
    Options limits{};
    /// How long an outside engine may take over a move, beyond any time limit.
    Milliseconds grace = std::chrono::seconds{10};
};

/// Reads WHO or WHO:key=value,key=value, where WHO is a computer player's name or a command line.
/// Throws InputError if it is neither, or if a limit is wrong.
[[nodiscard]] Entrant read_entrant(const CatalogEntry& entry, std::string_view text,
                                   const MatchLimits& match_limits);

}  // namespace parlor::app
