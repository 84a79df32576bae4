#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/options.hpp"
#include "engine/core/state.hpp"

namespace parlor {

class Analyst;
class Notation;
class OpeningBook;
class PuzzleMiner;
class RandomPlayout;
class Solver;
class TableKeeper;

/// The draws that depend on history or on the players, which Match applies. Zero turns one off.
struct DrawRules {
    /// Drawn when a state occurs this many times.
    int repetitions = 0;
    /// Drawn after this many reversible moves in a row.
    int reversible_plies = 0;
    /// The sentence that explains such a draw, in English and marked with `tr_later`.
    std::string no_progress_reason{};
    bool by_agreement = false;
};

/// How deep `parlor bench` goes, chosen to take a second or two.
struct BenchDepths {
    int perft = 4;
    int search = 4;
};

/// One of several rule sets that are games in their own right.
struct RuleSetInfo {
    /// The options that choose it.
    Options options{};
    /// These three are in English, and marked with `tr_later`: "Russian", the game's title under
    /// these rules, and one line on how they differ.
    std::string label{};
    std::string title{};
    std::string difference{};
    BenchDepths bench{};
};

struct GameInfo {
    /// One lower-case word, for commands and files.
    std::string name;
    /// In English, and marked with `tr_later`.
    std::string title;
    std::vector<OptionSpec> options{};
    /// A State may have others, which belong to its rule set.
    DrawRules draws{};
    BenchDepths bench{};
    /// The default comes first. Most games have none.
    std::vector<RuleSetInfo> rule_sets{};
};

/// A recognised way to begin, from the usual start.
struct Opening {
    /// The moves' texts, with spaces between.
    std::string moves;
};

/// A start that favours one seat, for a weaker player.
struct Odds {
    /// In the person's language: "2 pieces ahead".
    std::string label;
    StatePtr start;
};

using AnalystFactory = std::unique_ptr<Analyst> (*)();

/// A kind of game, not a running one. Each lives as long as the program.
class Game {
public:
    virtual ~Game() = default;

    [[nodiscard]] virtual const GameInfo& info() const = 0;

    /// `options` have been through `resolve_options`.
    [[nodiscard]] virtual StatePtr start(const Options& options) const = 0;
    /// `options` supply whatever the text does not say. Throws an InputError that names the error.
    [[nodiscard]] virtual StatePtr read_position(std::string_view text,
                                                 const Options& options) const = 0;

    /// What only some games can do; null otherwise.
    [[nodiscard]] virtual const Solver* solver() const { return nullptr; }
    [[nodiscard]] virtual TableKeeper* tables() const { return nullptr; }
    [[nodiscard]] virtual const Notation* notation() const { return nullptr; }
    [[nodiscard]] virtual const PuzzleMiner* puzzle_miner() const { return nullptr; }
    [[nodiscard]] virtual const RandomPlayout* random_playout() const { return nullptr; }
    [[nodiscard]] virtual AnalystFactory analyst() const { return nullptr; }
    [[nodiscard]] virtual std::span<const Opening> openings() const { return {}; }

    /// The odds that `favoured` can be given at the usual `start`, the least first.
    [[nodiscard]] virtual std::vector<Odds> odds(const State& /*start*/, Seat /*favoured*/) const {
        return {};
    }

    // A game may have several rule sets that are games in their own right. `options` may leave out
    // those that have their defaults, and `puzzle_miner` and `openings` speak for the default rule
    // set.

    /// The name under which results, puzzles and games to resume are kept. Empty for the default.
    [[nodiscard]] virtual std::string rule_set(const Options& /*options*/) const { return {}; }
    [[nodiscard]] virtual const PuzzleMiner* puzzle_miner_under(const Options& /*options*/) const {
        return puzzle_miner();
    }
    [[nodiscard]] virtual std::span<const Opening> openings_under(
        const Options& /*options*/) const {
        return openings();
    }
    [[nodiscard]] virtual TableKeeper* tables_under(const Options& /*options*/) const {
        return tables();
    }
    [[nodiscard]] virtual const OpeningBook* opening_book_under(const Options& /*options*/) const {
        return nullptr;
    }

    [[nodiscard]] const DrawRules& draw_rules_at(const State& state) const {
        return state.draw_rules() != nullptr ? *state.draw_rules() : info().draws;
    }
};

}  // namespace parlor
