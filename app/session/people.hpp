#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/session/occupant.hpp"
#include "engine/core/seat_names.hpp"
#include "engine/core/transcript.hpp"

// The names of the people in a game.
namespace parlor::app {

/// In bytes of UTF-8, for a person's name and for a game's title.
inline constexpr std::size_t longest_name = 120;

/// As typed, but on one line, with single spaces and no control characters. Throws InputError if
/// it is too long.
[[nodiscard]] std::string clean_name(std::string_view typed);

/// Names that differ only in case or accents are one person's.
[[nodiscard]] bool is_same_name(std::string_view a, std::string_view b);

/// Results are kept by name, so this throws InputError if two people share one.
void require_different_names(const std::vector<std::string>& names);

/// A lone person without a name is "You", and a lone computer is "Computer". Other seats without
/// a name go by their sides. A very long name is shortened.
[[nodiscard]] SeatNames names_of(const std::vector<Occupant>& seats, const State& state);

/// What a written game's tag says of the occupant. An unknown name is "?", as in PDN.
[[nodiscard]] std::string occupant_tag(const Occupant& occupant, const CatalogEntry& entry);

/// The players that a written game's tags name: people, and the computer where `occupant_tag` wrote
/// that.
[[nodiscard]] std::vector<Occupant> seats_named_in(const Transcript& transcript,
                                                   const CatalogEntry& entry);

}  // namespace parlor::app
