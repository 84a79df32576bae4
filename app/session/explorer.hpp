#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/collection.hpp"

// Questions about a collection of games.
namespace parlor::app {

/// An empty part lets every game through.
struct GameFilter {
    /// Every word must be in one of the players' names, whatever the case and accents.
    std::string player{};
    std::string event{};
    std::optional<Collection::Result> result{};

    bool operator==(const GameFilter&) const = default;
};

/// Those of `games` that pass, in order.
[[nodiscard]] std::vector<Collection::Visit> filtered(const Collection& collection,
                                                      std::vector<Collection::Visit> games,
                                                      const GameFilter& filter);

/// Every game, at its start.
[[nodiscard]] std::vector<Collection::Visit> all_games(const Collection& collection);

/// Whether some games have other rules than the first.
[[nodiscard]] bool has_mixed_rules(const Collection& collection);

/// How the games ended in which one move was played.
struct Continuation {
    Move move;
    int games = 0;
    int first_wins = 0;
    int draws = 0;
    int second_wins = 0;
};

/// The commonest first.
[[nodiscard]] std::vector<Continuation> continuations(const Collection& collection,
                                                      const std::vector<Collection::Visit>& visits);

}  // namespace parlor::app
