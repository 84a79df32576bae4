#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/ludo/effect.hpp"

// A move described for a person: in stages for an animation, or in words.
namespace parlor::ludo {

struct Stage {
    enum class Kind : std::uint8_t { Enter, Hop, HopBack, Flight, Retreat };

    Kind kind = Kind::Hop;
    /// The place on which the stage ends.
    int to = home;
    /// The pieces that are sent home as it does.
    Group hit{};
};

/// The way that the piece takes, square by square.
[[nodiscard]] std::vector<Stage> stages_of(const Effect& effect, const Rules& rules);

/// "home", "goal" or the number, in the person's language.
[[nodiscard]] std::string place_name(int place, const Rules& rules);

/// "flies to the next star and hits Red": a list of events, each translated by itself. Empty for a
/// plain move.
[[nodiscard]] std::string events_of(const Effect& effect, const Rules& rules);
/// The same, with other names for the colours.
[[nodiscard]] std::string events_named(const Effect& effect, const Rules& rules,
                                       const PerColor<std::string>& names);

}  // namespace parlor::ludo
