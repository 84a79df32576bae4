#pragma once

#include <optional>
#include <string>

#include "engine/core/seat.hpp"

namespace parlor {

/// How a game ended.
struct Outcome {
    /// Empty for a draw.
    std::optional<Seat> winner;
    /// A whole sentence for the players: "White has no pieces left."
    std::string reason;

    bool operator==(const Outcome&) const = default;
};

}  // namespace parlor
