#include "engine/draughts/variant.hpp"

namespace parlor::checkers {

Options Variant::options() const {
    Options options;
    if (rule_set != RuleSet::English) {
        options["rules"] = rules().name;
    }
    if (captures_are_optional) {
        options["captures"] = "optional";
    }
    return options;
}

Variant Variant::of(const Options& options) {
    Options known = options;
    std::erase_if(known, [](const auto& option) {
        return option.first != "rules" && option.first != "captures";
    });
    if (known.empty()) {
        return {};
    }
    const Options resolved = resolve_options(option_specs(), known, Frontend::Protocol);
    return {rule_set_named(resolved.at("rules")).value(), resolved.at("captures") == "optional"};
}

std::vector<OptionSpec> Variant::option_specs() {
    OptionSpec rule_sets{
        .key = "rules", .label = tr_later("Rules"), .default_value = all_rules.front().name};
    for (const Rules& rules : all_rules) {
        rule_sets.choices.push_back({rules.name, rules.label});
    }
    return {rule_sets,
            {.key = "captures",
             .label = tr_later("Captures"),
             .default_value = "forced",
             .choices = {{"forced", tr_later("Forced")}, {"optional", tr_later("Optional")}}}};
}

}  // namespace parlor::checkers
