#pragma once

#include <optional>

#include "engine/draughts/rule_sets.hpp"

namespace parlor::checkers::pdn {

/// The rules of a written game, and how it names the sides and the squares.
struct Dialect {
    RuleSet rule_set = RuleSet::English;
    /// The first mover is called White where the rules have Black, or the reverse.
    bool has_sides_swapped = false;
    /// The squares are named with letters, though the rule set usually numbers them.
    bool has_letters = false;
    /// The numbers start at the other end of the board than usual.
    bool starts_at_other_end = false;
    /// Along each row, the numbers run the other way than usual.
    bool runs_other_way = false;

    /// Pool as it is written outside America: White moves first, on a board that is named as a
    /// Russian one is.
    [[nodiscard]] static constexpr Dialect algebraic_pool() {
        return {rule_set_named("pool").value(), true, true, true, true};
    }

    [[nodiscard]] const Rules& rules() const { return rules_of(rule_set); }
    [[nodiscard]] bool is_usual() const { return *this == Dialect{rule_set}; }
    [[nodiscard]] bool is_algebraic() const {
        return has_letters || rules().square_names == SquareNames::Algebraic;
    }
    /// The side that the text calls `written`.
    [[nodiscard]] Side side_called(Side written) const {
        return has_sides_swapped ? other(written) : written;
    }

    /// Empty if the board has no such square.
    [[nodiscard]] std::optional<Square> square_numbered(int number) const;

    bool operator==(const Dialect&) const = default;
};

}  // namespace parlor::checkers::pdn
