#pragma once

#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "engine/checkers/game.hpp"
#include "engine/draughts/position_text.hpp"
#include "tests/support/play.hpp"

namespace parlor::testing {

inline checkers::Variant variant_named(std::string_view rules) {
    return {checkers::rule_set_named(rules).value()};
}

/// A game of checkers under the named rules, from `fen`, or from the start if that is empty.
inline Match match_under(const std::string& rules, std::string_view fen = "",
                         std::string_view moves = "") {
    return match_of(checkers::game(), fen, moves, {{"rules", rules}});
}

/// A suite whose tests run once for each rule set.
class EveryRuleSet : public ::testing::TestWithParam<checkers::RuleSet> {
public:
    static std::string name_of(const ::testing::TestParamInfo<checkers::RuleSet>& info) {
        return rules_of(info.param).name;
    }

protected:
    [[nodiscard]] static const checkers::Rules& rules() { return rules_of(GetParam()); }
};

}  // namespace parlor::testing
