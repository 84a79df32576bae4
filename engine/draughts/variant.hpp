#pragma once

#include <vector>

#include "engine/core/options.hpp"
#include "engine/draughts/rule_sets.hpp"

namespace parlor::checkers {

/// What a game is played under: a rule set, and the house rule that goes with any of them.
struct Variant {
    RuleSet rule_set = RuleSet::English;
    /// Nobody has to capture, and whoever does may choose any capture but must finish it.
    bool captures_are_optional = false;

    [[nodiscard]] constexpr const Rules& rules() const { return rules_of(rule_set); }

    /// The book and the three-move openings hold only for English rules with forced captures.
    [[nodiscard]] constexpr bool is_standard_english() const { return *this == Variant{}; }

    /// The options "rules" and "captures", each left out where it has its default.
    [[nodiscard]] Options options() const;
    /// The reverse. Throws InputError for a value that is not one of the choices.
    [[nodiscard]] static Variant of(const Options& options);
    [[nodiscard]] static std::vector<OptionSpec> option_specs();

    bool operator==(const Variant&) const = default;
};

}  // namespace parlor::checkers
