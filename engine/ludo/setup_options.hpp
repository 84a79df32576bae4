#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/options.hpp"
#include "engine/ludo/house_rules.hpp"

// The house rules as options. `option_specs`, `setup_from` and `options_of`, which are declared in
// position_text.hpp, turn a whole Setup into options and back.
namespace parlor::ludo {

/// One question about the rules, whose answers exclude each other.
struct RuleSwitch {
    struct Setting {
        const char* value;
        /// Labels are in English and marked with `tr_later`.
        const char* label;
        HouseRules rules{};
    };

    const char* key;
    const char* label;
    /// The Danish one comes first.
    std::vector<Setting> settings;

    [[nodiscard]] const Setting& setting_in(HouseRules rules) const;
    /// `rules`, with this switch set to `value`.
    [[nodiscard]] HouseRules applied_to(HouseRules rules, std::string_view value) const;
};

/// The value of a switch that is left as the option "rules" has it.
inline constexpr std::string_view usual_setting = "usual";

[[nodiscard]] const std::vector<RuleSwitch>& rule_switches();

}  // namespace parlor::ludo
