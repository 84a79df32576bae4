#pragma once

#include <string>
#include <vector>

#include "engine/core/player.hpp"

namespace parlor::app {

/// Each seat starts with `base`, and gains `increment` when it ends a turn.
struct TimeControl {
    Milliseconds base{0};
    Milliseconds increment{0};

    bool operator==(const TimeControl&) const = default;
    /// "5 min + 3 s".
    [[nodiscard]] std::string title() const;
};

/// For a game of two seats.
struct Clocks {
    TimeControl control;
    /// One for each seat.
    std::vector<Milliseconds> left;
    /// What `left` was in each position of the match, from the start, just before its move was
    /// made. Undo and redo bring these times back.
    std::vector<std::vector<Milliseconds>> history{};

    [[nodiscard]] static Clocks set_to(const TimeControl& control) {
        return {control, {control.base, control.base}};
    }

    bool operator==(const Clocks&) const = default;
    /// "4:59", rounded up so that 0:00 means that the time is gone.
    [[nodiscard]] std::string face(Seat seat) const;

    /// Gives `history` an item for each position. If it has too few, the times are not known, and
    /// an earlier position gets the present ones less the increments that were earned since.
    /// The first `opening_plies` moves were made before the clocks started.
    void fit_history_to(const Match& match, std::size_t opening_plies);
};

}  // namespace parlor::app
