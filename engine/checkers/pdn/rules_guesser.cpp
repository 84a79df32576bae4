#include "engine/checkers/pdn/rules_guesser.hpp"

#include <algorithm>

namespace parlor::checkers::pdn {

RulesGuesser::RulesGuesser(std::string_view text, const RulesChoice& choice)
    : text_{text}, preferred_by_person_{rule_set_named(choice.preferred)} {
    if (!choice.named.empty()) {
        named_by_person_ = Variant::of({{"rules", choice.named}}).rule_set;
    }
}

std::vector<RuleSet> RulesGuesser::preferences() const {
    std::vector<RuleSet> sets;
    for (const auto& set : {preferred_by_person_, last_named_in_file_}) {
        if (set) {
            sets.push_back(*set);
        }
    }
    return sets;
}

Dialect RulesGuesser::dialect_of(const WrittenGame& game, std::size_t offset) {
    squares_ = squares_of(game).value_or(squares_);
    if (named_by_person_) {
        current() = named_by_person_;
    } else if (!current()) {
        const RulesTrial trial{text_, offset, squares_of(game)};
        squares_ = trial.squares();
        current() = trial.likeliest(all_rule_sets, preferences());
    }
    const RuleSet set = current().value();
    first_guess_ = first_guess_.value_or(set);
    return dialect_for(set, squares_);
}

std::optional<Dialect> RulesGuesser::second_guess(const CheckedGame& game, std::size_t offset) {
    // Moves on one board are never legal on another for so long by chance.
    constexpr std::size_t telling_plies = 8;
    // The limit keeps a file of nothing but faulty games quick to read.
    constexpr int most_vain_guesses = 32;
    if (named_by_person_ || squares_ == Squares::Letters || game.is_sound() ||
        game.plies() >= telling_plies || ++vain_second_guesses_ > most_vain_guesses) {
        return std::nullopt;
    }
    const RulesTrial trial{text_, offset, squares_};
    const std::vector<RuleSet> fitting =
        trial.other_boards_that_fit(current().value(), telling_plies);
    if (fitting.empty()) {
        return std::nullopt;
    }
    const auto known = std::ranges::find_first_of(fitting, used_);
    const RuleSet set = known != fitting.end() ? *known : trial.likeliest(fitting, preferences());
    current() = set;
    return dialect_for(set, squares_);
}

void RulesGuesser::note(const WrittenGame& game, bool is_sound) {
    const RuleSet set = game.dialect.rule_set;
    if (game.named.dialect) {
        last_named_in_file_ = set;
    } else if (is_sound) {
        vain_second_guesses_ = 0;
        if (std::ranges::count(used_, set) == 0) {
            used_.push_back(set);
        }
    }
}

Collection::AssumedRules RulesGuesser::assumed_rules() const {
    if (!first_guess_) {
        return {};
    }
    const std::vector<RuleSet> sets = used_.empty() ? std::vector{*first_guess_} : used_;
    const bool has_letters = by_squares_.at(static_cast<std::size_t>(Squares::Letters)).has_value();
    Collection::AssumedRules assumed{.is_unsurprising =
                                         !has_letters && sets == std::vector{RuleSet::English}};
    for (const RuleSet set : sets) {
        assumed.names.emplace_back(rules_of(set).name);
    }
    return assumed;
}

}  // namespace parlor::checkers::pdn
