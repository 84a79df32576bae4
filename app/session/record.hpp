#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/clocks.hpp"
#include "app/session/game_kind.hpp"
#include "app/session/occupant.hpp"
#include "engine/core/transcript.hpp"

namespace parlor::app {

/// Everything that is kept of a game. Its match stands at the present move; the moves beyond that
/// have been undone.
struct Record {
    const CatalogEntry* entry;
    Match match;
    /// One for each seat.
    std::vector<Occupant> seats;
    /// Decides the dice and the computer's choices.
    std::uint64_t seed = 0;
    /// When it began, in local time: "2026-03-14 15:09:26".
    std::string started{};
    /// Present for a game that is studied rather than played. Then `match` is its main line, with
    /// counted draws ignored, and people fill every seat.
    std::optional<Transcript> study{};
    std::optional<Clocks> clocks{};
    /// How many of the first moves were an opening that was set before play began.
    std::size_t opening_plies = 0;
    /// The written game that this one plays on from, whose tags and notes its notation keeps.
    std::shared_ptr<const Transcript> continued{};

    [[nodiscard]] GameKind kind() const { return GameKind{*entry, match.state().options()}; }
    /// Otherwise it opens for study.
    [[nodiscard]] bool can_be_played_on() const { return !study && !match.outcome(); }
    [[nodiscard]] std::string occupant_title(Seat seat) const;
};

/// The choices that start a game. Whatever is left empty takes its default.
struct Setup {
    Options options{};
    std::optional<std::string> position{};
    /// By default a person in the first seat, and the computer at `level` in the others.
    std::vector<Occupant> seats{};
    int level = default_level;
    std::optional<std::uint64_t> seed{};
};

/// Throws an InputError that names the choice at fault.
[[nodiscard]] Record new_record(const CatalogEntry& entry, const Setup& setup,
                                Frontend venue = Frontend::Screen);

/// The same seats, start, opening and time control, with new dice.
[[nodiscard]] Record rematch_of(const Record& record);

/// The study, or else the moves up to the present one, with tags for the event, date and players.
[[nodiscard]] Transcript transcript_of(const Record& record);

/// The name under the seat's tag, or else the seat's own name in the person's language.
[[nodiscard]] std::string player_name(const Transcript& transcript, Seat seat);

/// Drops any result that only a tag held, such as "0-0".
void set_result(Transcript& transcript, std::optional<Outcome> result);

/// A study begun now. Its match stands at the end of the main line, concluded by any result.
[[nodiscard]] Record record_of(const CatalogEntry& entry, Transcript transcript);

/// Any number that fits in 64 bits; otherwise throws InputError.
[[nodiscard]] std::uint64_t read_seed(std::string_view text);

/// Throws InputError unless there is one known player for each of the state's seats.
void check_seats(const CatalogEntry& entry, const State& state, const std::vector<Occupant>& seats);

}  // namespace parlor::app
