#include "engine/ludo/setup_options.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/ludo/position_text.hpp"
#include "engine/ludo/seating.hpp"

namespace parlor::ludo {
namespace {

HouseRules all_settings_of(const RuleSwitch& rule_switch) {
    HouseRules all;
    for (const RuleSwitch::Setting& setting : rule_switch.settings) {
        all = all | setting.rules;
    }
    return all;
}

OptionSpec rules_spec() {
    OptionSpec spec{.key = "rules", .label = tr_later("Rules"), .default_value = "danish"};
    for (const Preset& preset : presets) {
        spec.choices.push_back({std::string{preset.name}, std::string{preset.title}});
    }
    for (const RuleSet set : {RuleSet::Ludopy13, RuleSet::Ludopy15}) {
        spec.choices.push_back({std::string{rules_of(set).name}, std::string{rules_of(set).title}});
    }
    return spec;
}

OptionSpec spec_of(const RuleSwitch& rule_switch) {
    OptionSpec spec{.key = rule_switch.key,
                    .label = rule_switch.label,
                    .default_value = std::string{usual_setting},
                    .choices = {{std::string{usual_setting}, tr_later("As the rules say")}}};
    for (const RuleSwitch::Setting& setting : rule_switch.settings) {
        spec.choices.push_back({setting.value, setting.label});
    }
    return spec;
}

}  // namespace

const RuleSwitch::Setting& RuleSwitch::setting_in(HouseRules rules) const {
    const auto found = std::ranges::find(settings, rules & all_settings_of(*this), &Setting::rules);
    return found != settings.end() ? *found : settings.back();
}

HouseRules RuleSwitch::applied_to(HouseRules rules, std::string_view value) const {
    for (const Setting& setting : settings) {
        if (setting.value == value) {
            return (rules - all_settings_of(*this)) | setting.rules;
        }
    }
    return rules;
}

const std::vector<RuleSwitch>& rule_switches() {
    using enum HouseRule;
    static const std::vector<RuleSwitch> all{
        {"home-tries",
         tr_later("Tries for a six with all at home"),
         {{"3", tr_later("Three")}, {"1", tr_later("One"), {OneTry}}}},
        {"six",
         tr_later("A six"),
         {{"again", tr_later("Rolls again")}, {"once", tr_later("Does not"), {NoRollForSix}}}},
        {"third-six",
         tr_later("A third six in a row"),
         {{"played", tr_later("Is played")}, {"lost", tr_later("Ends the turn"), {ThirdSixLost}}}},
        {"stars",
         tr_later("Stars"),
         {{"fly", tr_later("Fly on")}, {"none", tr_later("None"), {NoStars}}}},
        {"safe",
         tr_later("Safe squares"),
         {{"repel", tr_later("Repel")},
          {"shared", tr_later("Are shared"), {SharedSafeSquares}},
          {"none", tr_later("None"), {NoSafeSquares}}}},
        {"pairs",
         tr_later("An enemy pair"),
         {{"repel", tr_later("Repels")},
          {"block", tr_later("Blocks"), {PairsBlock}},
          {"share", tr_later("Shares"), {PairsShare}}}},
        {"bonus",
         tr_later("A hit, or reaching the goal"),
         {{"none", tr_later("Earns nothing")}, {"roll", tr_later("Earns a roll"), {BonusRoll}}}},
        {"overshoot",
         tr_later("Overshooting the goal"),
         {{"bounce", tr_later("Bounces")}, {"stay", tr_later("Cannot move"), {NoOvershoot}}}},
    };
    return all;
}

std::vector<OptionSpec> option_specs() {
    std::vector<OptionSpec> specs{
        {.key = "players",
         .label = tr_later("Players"),
         .kind = OptionSpec::Kind::Number,
         .default_value = "4",
         .min = min_players,
         .max = color_count},
        rules_spec(),
        {.key = "finish",
         .label = tr_later("Play until"),
         .default_value = "first",
         .choices = {{"first", tr_later("First winner")}, {"all", tr_later("All places")}}},
        {.key = "length",
         .label = tr_later("Length"),
         .default_value = "full",
         .choices = {{"full", tr_later("Full")}, {"quick", tr_later("Quick")}}}};
    std::ranges::transform(rule_switches(), std::back_inserter(specs), spec_of);
    return specs;
}

Setup setup_from(const Options& options) {
    // A program written for version 0.1 gives only the options that it had.
    const auto value_of = [&](std::string_view key) -> std::string_view {
        const auto found = options.find(key);
        return found != options.end() ? found->second : usual_setting;
    };
    Setup setup{.finish = options.at("finish") == "all" ? PlayUntil::All : PlayUntil::First,
                .playing = colors_for(number_option(options, "players")),
                .is_quick = value_of("length") == "quick"};
    for (const RuleSet set : all_rule_sets) {
        setup.rule_set = rules_of(set).name == options.at("rules") ? set : setup.rule_set;
    }
    for (const Preset& preset : presets) {
        setup.house = preset.name == options.at("rules") ? preset.rules : setup.house;
    }
    for (const RuleSwitch& rule_switch : rule_switches()) {
        const std::string_view value = value_of(rule_switch.key);
        if (value != usual_setting && setup.rule_set != RuleSet::Danish) {
            throw InputError{
                tr("{rules} repeats LUDOpy exactly, so it takes no house rule such as {option}",
                   {{"rules", options.at("rules")}, {"option", rule_switch.key}})};
        }
        setup.house = rule_switch.applied_to(setup.house, value);
    }
    return setup;
}

Options options_of(const Setup& setup) {
    const Preset& preset = presets[nearest_preset(setup.house)];
    const std::string_view name =
        setup.rule_set == RuleSet::Danish ? preset.name : rules_of(setup.rule_set).name;
    Options options{{"players", std::to_string(setup.playing.size())},
                    {"rules", std::string{name}},
                    {"finish", setup.finish == PlayUntil::All ? "all" : "first"}};
    if (setup.is_quick) {
        options["length"] = "quick";
    }
    for (const RuleSwitch& rule_switch : rule_switches()) {
        const RuleSwitch::Setting& setting = rule_switch.setting_in(setup.house);
        if (&setting != &rule_switch.setting_in(preset.rules)) {
            options[rule_switch.key] = setting.value;
        }
    }
    return options;
}

}  // namespace parlor::ludo
