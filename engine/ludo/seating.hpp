#pragma once

#include <optional>
#include <vector>

#include "engine/core/seat.hpp"
#include "engine/ludo/position.hpp"

// The shell numbers its seats without gaps; the board's colours may have ghosts between them.
namespace parlor::ludo {

inline constexpr int min_players = 2;

/// The colours that `players` people take. Two sit opposite each other.
[[nodiscard]] constexpr ColourSet colours_for(int players) {
    switch (players) {
        case 2: return {Colour::Green, Colour::Blue};
        case 3: return {Colour::Green, Colour::Yellow, Colour::Blue};
        default: return Setup{}.playing;
    }
}

/// In seat order.
[[nodiscard]] inline std::vector<Colour> colours_in_play(const Setup& setup) {
    std::vector<Colour> colours;
    for (const Colour colour : all_colours) {
        if (setup.playing.contains(colour)) {
            colours.push_back(colour);
        }
    }
    return colours;
}

/// Empty for a ghost.
[[nodiscard]] constexpr std::optional<Seat> seat_of(Colour colour, const Setup& setup) {
    if (!setup.playing.contains(colour)) {
        return std::nullopt;
    }
    std::size_t earlier = 0;
    for (const Colour other : all_colours) {
        earlier += other < colour && setup.playing.contains(other) ? 1U : 0U;
    }
    return seat_at(earlier);
}

}  // namespace parlor::ludo
