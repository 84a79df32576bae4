#include "render/views/ludo/help.hpp"

#include "engine/core/translation.hpp"
#include "engine/ludo/layout.hpp"
#include "engine/ludo/position_text.hpp"
#include "engine/ludo/setup_options.hpp"
#include "render/views/ludo/engine_names.hpp"

namespace parlor::render::views::ludo {
namespace {

/// Eight squares by eight.
Rect squares_from(float column, float row) {
    constexpr float side = board_side;
    return {column / side, row / side, 8 / side, 8 / side};
}

/// What each setting of each switch does, by "key=value".
std::map<std::string, std::string> switch_sentences() {
    return {
        {"home-tries=3", tr("With all four at home, you have three tries.")},
        {"home-tries=1", tr("You have one try each turn, even with all four at home.")},
        {"six=again", tr("A six brings a piece out, and earns another roll.")},
        {"six=once", tr("A six brings a piece out, but earns no extra roll.")},
        {"third-six=played", tr("You may roll any number of sixes in a row.")},
        {"third-six=lost", tr("A third six in a row is not played, and ends your turn.")},
        {"stars=fly", tr("Land on a star and you fly to the next, and can hit on both. The star in "
                         "your own colour flies you straight to the goal.")},
        {"stars=none", tr("The board has no stars.")},
        {"safe=repel",
         tr("A piece on a globe, or on its own start, sends home whoever lands there.")},
        {"safe=shared", tr("Nobody is hit on a shield. Any colours may stand there together.")},
        {"safe=none", tr("A lone piece can be hit on every square of the ring.")},
        {"pairs=repel", tr("Land on two of one colour, and you go home yourself.")},
        {"pairs=block", tr("Two of one colour block the way: no enemy may land there or pass.")},
        {"pairs=share", tr("Two of one colour cannot be hit, and an enemy may stand with them.")},
        {"bonus=none", tr("Only a six can earn another roll.")},
        {"bonus=roll", tr("A hit, or reaching the goal, earns another roll.")},
        {"overshoot=bounce",
         tr("The goal needs an exact roll: you bounce back by what is left over.")},
        {"overshoot=stay", tr("The goal needs an exact roll: with more, that piece cannot move.")},
    };
}

/// The sentences for some switches as they are set, after `first`.
std::string sentences_on(HouseRules house, std::string first,
                         std::initializer_list<std::string_view> keys) {
    const auto sentences = switch_sentences();
    for (const std::string_view key : keys) {
        const RuleSwitch& rule_switch = *std::ranges::find(rule_switches(), key, &RuleSwitch::key);
        first += first.empty() ? "" : " ";
        first += sentences.at(std::string{key} + '=' + rule_switch.setting_in(house).value);
    }
    return first;
}

std::vector<Rule> rules_under(HouseRules house) {
    std::vector<Rule> rules{
        {.heading = tr("Roll a six to start"),
         .text = sentences_on(house, tr("Click the die, then a piece."),
                              {"six", "home-tries", "third-six"}),
         .moves = "d6",
         .suggestion = "p1",
         .detail = squares_from(0, 7)},
        {.heading = tr("Hit, but mind the pairs"),
         .text = sentences_on(
             house, tr("Land on a lone enemy and it goes home. If you can move, you must."),
             {"pairs", "bonus"}),
         .position = "green=2,0,0,0 yellow=43,0,0,0 blue=34,34,0,0 red=0,0,0,0 die=2",
         .suggestion = "p0",
         .detail = squares_from(0, 7)}};
    if (!house.has(HouseRule::NoSafeSquares)) {
        rules.push_back({.heading = tr("Safe squares"),
                         .text = sentences_on(house, "", {"safe"}),
                         .position = "green=6,0,0,0 yellow=1,0,0,0 blue=35,0,0,0 red=0,0,0,0 die=3",
                         .suggestion = "p0",
                         .detail = squares_from(0, 5)});
    }
    if (!house.has(HouseRule::NoStars)) {
        rules.push_back({.heading = tr("Fly from star to star"),
                         .text = sentences_on(house, "", {"stars"}),
                         .position = "green=9,0,0,0 yellow=5,0,0,0 blue=0,0,0,0 red=0,0,0,0 die=3",
                         .suggestion = "p0",
                         .detail = squares_from(0, 4)});
    }
    rules.push_back(
        {.heading = tr("Bring all four in"),
         .text = sentences_on(
             house, tr("After one lap, go up your lane. The first with four in the goal wins."),
             {"overshoot"}),
         .position = "green=52,57,57,57 yellow=20,57,0,0 blue=54,30,0,0 red=57,3,0,0 die=5",
         .suggestion = "p0",
         .detail = squares_from(3.5F, 6)});
    for (Rule& rule : rules) {
        rule.options = options_of({.house = house});
    }
    return rules;
}

Rule ludopy_rule() {
    return {
        .heading = tr("LUDOpy's rules"),
        .text = tr("These give extra tries in the first round only, bounce back by the whole die, "
                   "and let a pair hold a start. Release 1.3 enters the lane by way of the start."),
        .position = "rules=ludopy-1.3 green=50,0,0,0 yellow=0,0,0,0 blue=0,0,0,0 red=0,0,0,0 die=6",
        .suggestion = "p0",
        .detail = squares_from(3.5F, 7)};
}

std::vector<OptionHelp> options_help(const Setup& setup, HouseRules preset) {
    using enum OptionHelp::Place;
    std::vector<OptionHelp> all{
        {.key = "rules",
         .notes = {{"danish", tr("Stars fly you on, and globes and pairs send an attacker home.")},
                   {"classic", tr("The British game: no safe squares, and a pair blocks the way.")},
                   {"indian", tr("As in most apps: safe squares, and a hit earns another roll.")},
                   {"ludopy-1.3",
                    tr("For programmers: the rules of the Python library LUDOpy 1.3.")},
                   {"ludopy-1.5",
                    tr("For programmers: the rules of the Python library LUDOpy 1.5.")}},
         .rare = {"ludopy-1.3", "ludopy-1.5"}},
        {.key = "length",
         .notes = {{"full", tr("All four pieces start at home.")},
                   {"quick", tr("Two pieces start in the goal, and one is already out.")}}},
        {.key = "finish",
         .place = More,
         .notes = {{"first", tr("The game ends when somebody wins.")},
                   {"all", tr("The others play on for second and third place.")}}}};
    const auto sentences = switch_sentences();
    for (const RuleSwitch& rule_switch : rule_switches()) {
        OptionHelp& help = all.emplace_back(
            OptionHelp{.key = rule_switch.key,
                       .place = setup.rule_set == RuleSet::Danish ? HouseRule : Nowhere,
                       .usual = rule_switch.setting_in(preset).value});
        for (const RuleSwitch::Setting& setting : rule_switch.settings) {
            help.notes[setting.value] = sentences.at(help.key + '=' + setting.value);
        }
    }
    return all;
}

}  // namespace

Help help(const Options& options) {
    const Options resolved = resolve_options(option_specs(), options, Frontend::Screen);
    const Setup setup = setup_from(resolved);
    std::vector<Rule> rules = rules_under(setup.house);
    if (setup.rule_set != RuleSet::Danish) {
        rules.push_back(ludopy_rule());
    }
    const auto preset = std::ranges::find(presets, resolved.at("rules"), &Preset::name);
    return {.summary =
                tr("Click the die. A six brings a piece out. Race your pieces round the board and "
                   "into the middle to win."),
            .rules = std::move(rules),
            .options = options_help(setup, preset != presets.end() ? preset->rules : HouseRules{}),
            .players = {{"heuristic", tr("Weighs each piece's progress against its danger.")},
                        {"expectimax", tr("Does the same, and looks two rolls ahead.")}}};
}

}  // namespace parlor::render::views::ludo
