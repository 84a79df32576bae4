#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/checkers/pdn/checked_game.hpp"
#include "engine/checkers/pdn/rules_trial.hpp"
#include "engine/core/notation.hpp"

namespace parlor::checkers::pdn {

/// Settles the rules of those games of a file that name none. It is given the games in order. They
/// share one rule set, unless their squares show that files of several kinds were joined.
class RulesGuesser {
public:
    /// Throws InputError if `choice` names no rule set.
    RulesGuesser(std::string_view text, const RulesChoice& choice);

    /// For a game that was found after `offset`, in whatever dialect.
    [[nodiscard]] Dialect dialect_of(const WrittenGame& game, std::size_t offset);
    /// If that game went wrong almost at once, it may be legal on another board. Then the games
    /// that follow are read on that board too.
    [[nodiscard]] std::optional<Dialect> second_guess(const CheckedGame& game, std::size_t offset);
    /// Is told of each game as it was read in the end.
    void note(const WrittenGame& game, bool is_sound);

    [[nodiscard]] Collection::AssumedRules assumed_rules() const;

private:
    [[nodiscard]] std::optional<RuleSet>& current() {
        return by_squares_.at(static_cast<std::size_t>(squares_));
    }
    [[nodiscard]] std::vector<RuleSet> preferences() const;

    std::string_view text_;
    std::optional<RuleSet> named_by_person_;
    std::optional<RuleSet> preferred_by_person_;
    std::optional<RuleSet> last_named_in_file_;
    /// Of the last game that showed how it names them.
    Squares squares_ = Squares::Numbers;
    std::array<std::optional<RuleSet>, 2> by_squares_{};
    std::optional<RuleSet> first_guess_;
    /// The rule sets under which a game was sound, in the order in which they came.
    std::vector<RuleSet> used_;
    /// Since the last sound game.
    int vain_second_guesses_ = 0;
};

}  // namespace parlor::checkers::pdn
