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

/// One of the `Game::odds`, by its index.
struct OddsChoice {
    Seat favoured = Seat::First;
    std::size_t step = 0;
};

/// What the homes that play a game by messages have told each other.
struct Correspondence {
    /// The moves that have been sent or received, which cannot be taken back.
    std::size_t plies = 0;
    /// The same for the end of the game.
    bool has_ended = false;
    std::optional<Seat> draw_offer{};
};

/// What a game and its people are called.
struct Labels {
    std::string title;
    /// By seat. A computer has none.
    std::vector<std::optional<std::string>> names{};
};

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
    /// What was written about a played game in study. Its main line is the game as it stood then.
    std::shared_ptr<const Transcript> notes{};
    /// Empty unless the person has given it one.
    std::string title{};
    std::optional<OddsChoice> odds{};
    std::optional<Correspondence> correspondence{};

    [[nodiscard]] GameKind kind() const { return GameKind{*entry, match.state().options()}; }
    /// Otherwise it opens for study.
    [[nodiscard]] bool can_be_played_on() const { return !study && !match.outcome(); }
    /// Nothing has happened in it, so it is not worth keeping.
    [[nodiscard]] bool is_blank() const;
    /// Whether both began as one game, whatever has been played in each since.
    [[nodiscard]] bool is_same_game(const Record& other) const {
        return kind() == other.kind() && seed == other.seed && started == other.started &&
               seats.size() == other.seats.size() && !study && !other.study;
    }
    /// What the dice show now, if it is their turn.
    [[nodiscard]] Move roll() const;
    /// For the computer's choice at a ply. It comes from other streams than the dice do.
    [[nodiscard]] std::uint64_t seed_at(std::size_t ply) const;
    /// Those in the seats, or those whom a study's tags name.
    [[nodiscard]] std::vector<Occupant> players() const;
    [[nodiscard]] std::string occupant_title(Seat seat) const;
    [[nodiscard]] Labels labels() const;
    void relabel(const Labels& changed);
};

/// The choices that start a game. Whatever is left empty takes its default.
struct Setup {
    Options options{};
    std::optional<std::string> position{};
    /// By default a person in the first seat, and the computer at `level` in the others.
    std::vector<Occupant> seats{};
    int level = default_level;
    std::optional<std::uint64_t> seed{};
    /// Ignored if there is a position.
    std::optional<OddsChoice> odds{};
};

/// Throws an InputError that names the choice at fault.
[[nodiscard]] Record new_record(const CatalogEntry& entry, const Setup& setup,
                                Frontend venue = Frontend::Screen);

/// The same start, opening and time control, with new dice and the sides swapped.
[[nodiscard]] Record rematch_of(const Record& record);

/// As `Record::started` has it.
[[nodiscard]] std::string local_time_now();

/// Any number that fits in 64 bits; otherwise throws InputError.
[[nodiscard]] std::uint64_t read_seed(std::string_view text);

/// Throws InputError unless there is one known player for each of the state's seats.
void check_seats(const CatalogEntry& entry, const State& state, const std::vector<Occupant>& seats);

}  // namespace parlor::app
