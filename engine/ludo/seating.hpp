#pragma once

#include <optional>
#include <vector>

#include "engine/core/seat.hpp"
#include "engine/ludo/position.hpp"

// Seats are numbered without gaps, but the colours in play may have unused ones between them.
namespace parlor::ludo {

inline constexpr int min_players = 2;

/// The colours that `players` people take. Two sit opposite each other.
[[nodiscard]] constexpr ColorSet colors_for(int players) {
    switch (players) {
        case 2: return {PlayerColor::Green, PlayerColor::Blue};
        case 3: return {PlayerColor::Green, PlayerColor::Yellow, PlayerColor::Blue};
        default: return Setup{}.playing;
    }
}

/// In seat order.
[[nodiscard]] inline std::vector<PlayerColor> colors_in_play(const Setup& setup) {
    std::vector<PlayerColor> colors;
    for (const PlayerColor color : all_colors) {
        if (setup.playing.contains(color)) {
            colors.push_back(color);
        }
    }
    return colors;
}

/// Empty for a colour that nobody plays.
[[nodiscard]] constexpr std::optional<Seat> seat_of(PlayerColor color, const Setup& setup) {
    if (!setup.playing.contains(color)) {
        return std::nullopt;
    }
    std::size_t earlier = 0;
    for (const PlayerColor other : all_colors) {
        earlier += other < color && setup.playing.contains(other) ? 1U : 0U;
    }
    return seat_at(earlier);
}

// The names of version 0.1.
[[deprecated("use colors_for")]] constexpr ColorSet colours_for(int players) {
    return colors_for(players);
}
[[deprecated("use colors_in_play")]] inline std::vector<PlayerColor> colours_in_play(
    const Setup& setup) {
    return colors_in_play(setup);
}

}  // namespace parlor::ludo
