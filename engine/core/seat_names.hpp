#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/state.hpp"

namespace parlor {

/// What sentences call each seat, in the person's language.
struct SeatNames {
    struct Entry {
        /// "Black".
        std::string side;
        /// "Ann", "You" or "Computer". Empty for a seat that goes by its side.
        std::string player{};
        bool is_computer = false;

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> seats;
    /// The seat that is spoken to, and not of.
    std::optional<Seat> you{};

    [[nodiscard]] static SeatNames of_sides(const State& state) {
        SeatNames names;
        for (std::size_t seat = 0; seat < state.seat_names().size(); ++seat) {
            names.seats.push_back({state.seat_label(seat_at(seat))});
        }
        return names;
    }

    [[nodiscard]] const Entry& at(Seat seat) const { return seats.at(index_of(seat)); }
    [[nodiscard]] const std::string& operator[](Seat seat) const {
        return at(seat).player.empty() ? at(seat).side : at(seat).player;
    }
    /// One of two forms of a message about a seat.
    [[nodiscard]] const char* form(Seat seat, const char* to_you, const char* of_another) const {
        return seat == you ? to_you : of_another;
    }

    bool operator==(const SeatNames&) const = default;
};

}  // namespace parlor
