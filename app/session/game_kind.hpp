#pragma once

#include <string>
#include <vector>

#include "app/session/catalog_entry.hpp"

namespace parlor::app {

/// A game under one of its rule sets. Results, puzzles and games to resume are kept by kind. Most
/// games are of only one kind.
class GameKind {
public:
    /// The kind that a game with these options is of. They may leave out those with their defaults.
    explicit GameKind(const CatalogEntry& entry, const Options& options = {});

    /// One for each of the game's rule sets, the default first.
    [[nodiscard]] static std::vector<GameKind> all_of(const CatalogEntry& entry);

    [[nodiscard]] const CatalogEntry& entry() const { return *entry_; }
    [[nodiscard]] const Game& game() const { return entry_->game(); }
    /// Null for a game that has no rule sets.
    [[nodiscard]] const RuleSetInfo* rule_set() const { return rule_set_; }
    [[nodiscard]] bool is_default() const;
    /// Only those that choose the rule set.
    [[nodiscard]] Options options() const;

    /// For files: the game's name, then a hyphen and the rule set's unless that is the default.
    [[nodiscard]] std::string name() const;
    /// It is translated.
    [[nodiscard]] std::string title() const;
    /// "Russian rules", for a game that has rule sets. It is translated.
    [[nodiscard]] std::string rules_label() const;
    [[nodiscard]] BenchDepths bench() const;

    bool operator==(const GameKind&) const = default;

private:
    const CatalogEntry* entry_;
    const RuleSetInfo* rule_set_ = nullptr;
};

}  // namespace parlor::app
