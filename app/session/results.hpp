#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/session/record.hpp"

namespace parlor::app {

/// What the tables of results keep of a game that was played to its end.
struct PlayedResult {
    GameKind kind;
    /// The people's names, by seat. It is null for a computer, and empty for a person with none.
    std::vector<std::optional<std::string>> people{};
    std::optional<Seat> winner{};
    /// Set if one person played the main computer player at one level, from the usual start.
    std::optional<int> level{};

    /// Empty for a study, and for a game that is not over.
    [[nodiscard]] static std::optional<PlayedResult> of(const Record& record);
};

struct Tally {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    bool operator==(const Tally&) const = default;
};

/// How one person has done at one kind of game, against a level or against another person.
struct ResultRow {
    GameKind kind;
    std::optional<int> level{};
    std::string rival{};
    Tally tally{};
};

// In all of these, the latest result comes first.

/// Everybody who has a row, the latest first. A person with no name is the empty name.
[[nodiscard]] std::vector<std::string> people_in(const std::vector<PlayedResult>& results);

/// By kind of game: the rivals, and then the levels upwards. Where a third player won, a game
/// counts for neither of two people.
[[nodiscard]] std::vector<ResultRow> results_of(const std::string& name,
                                                const std::vector<PlayedResult>& results);

/// After three wins or three losses in a row at one level, a sentence that suggests the next level
/// up or down to the person who played the latest game. Otherwise empty.
[[nodiscard]] std::string level_advice(const std::vector<PlayedResult>& results);

/// "Ann 3 – 1 Bob", if `game` is between two people with names. Otherwise empty.
[[nodiscard]] std::string head_to_head(const PlayedResult& game,
                                       const std::vector<PlayedResult>& results);

}  // namespace parlor::app
