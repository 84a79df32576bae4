#pragma once

#include <stop_token>

#include "app/session/catalog_entry.hpp"
#include "engine/core/solver.hpp"

namespace parlor::app {

/// What one side can expect of a position in a game for two.
struct Outlook {
    /// The expected result, from 0 to 1.
    double chance = 0.5;
    /// Otherwise it is the analyst's estimate.
    bool is_proved = false;
    /// For the side to move. It means nothing once the game is over.
    Move best{};

    [[nodiscard]] Verdict verdict() const;
};

/// Asks the game's solver for a moment, and then its analyst.
[[nodiscard]] Outlook outlook_of(const CatalogEntry& entry, const Match& match, Seat seat,
                                 const std::stop_token& stop);

/// Whether `goal` has gone out of reach between two outlooks. An estimate must fall a long way.
[[nodiscard]] bool has_slipped(Verdict goal, const Outlook& before, const Outlook& after);

/// How many pieces the tables have that would settle this position, if they are still to be built.
[[nodiscard]] std::optional<int> missing_tables(const Match& match);

}  // namespace parlor::app
