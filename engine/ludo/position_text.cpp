#include "engine/ludo/position_text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/ludo/seating.hpp"
#include "engine/ludo/setup_options.hpp"

namespace parlor::ludo {
namespace {

/// A position's `key=value` words.
using Fields = std::map<std::string, std::string, std::less<>>;

Fields read_fields(std::string_view text) {
    std::vector<std::string> keys{"rules", "finish", "green", "yellow", "blue",     "red",   "turn",
                                  "die",   "tries",  "sixes", "round",  "finished", "length"};
    for (const RuleSwitch& rule_switch : rule_switches()) {
        keys.emplace_back(rule_switch.key);
    }
    Fields fields;
    for (const std::string_view word : words(text)) {
        const auto parts = split(word, '=');
        if (parts.size() != 2) {
            throw InputError{tr("a position is made of words such as green=0,0,12,57, not {text}",
                                {{"text", in_quotes(word)}})};
        }
        const std::string key = lowercase(parts.front());
        if (std::ranges::find(keys, key) == keys.end()) {
            throw InputError{tr("a position has no field {field}; it takes {fields}",
                                {{"field", in_quotes(key)}, {"fields", one_of(keys)}})};
        }
        if (!fields.emplace(key, lowercase(parts.back())).second) {
            throw InputError{tr("the position gives {field} twice", {{"field", key}})};
        }
    }
    return fields;
}

std::uint8_t read_small(std::string_view text, std::string_view what, int min, int max) {
    return static_cast<std::uint8_t>(read_integer(text, what, min, max));
}

PlayerColor read_color(std::string_view text, std::string_view what, const Setup& setup) {
    std::vector<std::string> names;
    for (const PlayerColor color : colors_in_play(setup)) {
        if (name_of(color) == text) {
            return color;
        }
        names.emplace_back(name_of(color));
    }
    throw InputError{tr("{name} must be {choices}, not {text}",
                        {{"name", what}, {"choices", one_of(names)}, {"text", in_quotes(text)}})};
}

Setup read_setup(const Fields& fields, Options options) {
    // A text that names its rules has left out only the switches and the length that are usual.
    if (fields.contains("rules")) {
        std::erase_if(options, [](const auto& option) { return option.first != "finish"; });
    }
    for (const OptionSpec& spec : option_specs()) {
        if (fields.contains(spec.key)) {
            options[spec.key] = fields.at(spec.key);
        }
    }
    Setup setup = setup_from(resolve_options(option_specs(), options, Frontend::Protocol));
    setup.playing = {};
    for (const PlayerColor color : all_colors) {
        if (fields.contains(name_of(color))) {
            setup.playing.insert(color);
        }
    }
    if (setup.playing.size() < min_players) {
        throw InputError{
            tr("a position needs two colours or more, as in green=0,0,12,57 blue=0,0,0,0")};
    }
    const Rules& rules = rules_of(setup.rule_set);
    if (rules.green_always_plays && !setup.playing.contains(PlayerColor::Green)) {
        throw InputError{tr("green always plays under {rules}", {{"rules", rules.name}})};
    }
    return setup;
}

Places read_places(std::string_view text, PlayerColor color, const Rules& rules) {
    const auto numbers = split(text, ',');
    if (numbers.size() != pieces_each) {
        throw InputError{
            tr("{side} needs the places of {pieces} pieces, not {text}",
               {{"side", name_of(color)}, {"pieces", pieces_each}, {"text", in_quotes(text)}})};
    }
    Places places{};
    for (std::size_t piece = 0; piece < pieces_each; ++piece) {
        const std::string what =
            tr("the place of {side}'s piece {piece}", {{"side", name_of(color)}, {"piece", piece}});
        places[piece] = read_small(numbers[piece], what, home, rules.goal);
    }
    return places;
}

/// Two colours come to share a square only under a house rule, or by way of LUDOpy's bounce, which
/// touches nobody.
void require_unshared_squares(const Position& position) {
    if (position.rules().bounces_by_whole_die || position.setup.house.has(HouseRule::PairsShare)) {
        return;
    }
    const auto on_ring = [&](int place) { return place >= start && place < position.rules().lane; };
    for (const PlayerColor color : all_colors) {
        for (const int place : position.pieces[color]) {
            for (const int corners : {1, 2, 3}) {
                const PlayerColor enemy = following(color, corners);
                const int theirs = seen_from_enemy(place, corners);
                if (on_ring(place) && on_ring(theirs) && !position.setup.is_shared_safe(place) &&
                    !position.pieces_on(enemy, theirs).empty()) {
                    throw InputError{
                        tr("{side}'s {place} and {enemy}'s {enemy_place} are the same square",
                           {{"side", name_of(color)},
                            {"place", place},
                            {"enemy", name_of(enemy)},
                            {"enemy_place", theirs}})};
                }
            }
        }
    }
}

/// Finishers that the text does not list follow the listed ones, in turn order.
void read_ranks(Position& position, const Fields& fields) {
    const auto is_unranked = [&](PlayerColor color) {
        return position.all_on(color, position.rules().goal) && !position.has_finished(color);
    };
    std::uint8_t rank = 0;
    if (fields.contains("finished")) {
        for (const std::string_view name : split(fields.at("finished"), ',')) {
            const PlayerColor color = read_color(name, tr("a finished colour"), position.setup);
            if (!is_unranked(color)) {
                throw InputError{
                    tr("{side} is listed as finished twice, or has pieces outside the goal",
                       {{"side", name}})};
            }
            position.rank[color] = ++rank;
        }
    }
    for (const PlayerColor color : all_colors) {
        if (is_unranked(color)) {
            position.rank[color] = ++rank;
        }
    }
}

void read_turn(Position& position, const Fields& fields) {
    const Rules& rules = position.rules();
    position.mover = fields.contains("turn") ? read_color(fields.at("turn"), "turn", position.setup)
                                             : colors_in_play(position.setup).front();
    if (position.has_finished(position.mover) && !rules.finishers_roll && !position.is_over()) {
        throw InputError{
            tr("it cannot be {side}'s turn: it has finished", {{"side", name_of(position.mover)}})};
    }
    if (fields.contains("round")) {
        const bool first = read_integer(fields.at("round"), "round", 1, 1'000'000) == 1;
        position.first_round = first && rules.first_round_tries > 0;
    }
    position.tries = fields.contains("tries")
                         ? read_small(fields.at("tries"), "tries", 1, position.full_tries())
                         : static_cast<std::uint8_t>(position.full_tries());
    if (fields.contains("sixes")) {
        const int most = position.setup.house.has(HouseRule::ThirdSixLost) ? 2 : 0;
        position.sixes = read_small(fields.at("sixes"), "sixes", 0, most);
    }
    if (fields.contains("die")) {
        position.die = read_small(fields.at("die"), "die", 1, six);
        if (position.is_over() || position.movable(position.die).empty()) {
            throw InputError{tr("{side} has no move with a {die}; leave the die out",
                                {{"side", name_of(position.mover)}, {"die", position.die}})};
        }
    }
}

}  // namespace

std::string to_text(const Position& position) {
    Options options = options_of(position.setup);
    std::string text = fmt::format("rules={} finish={}", options.at("rules"), options.at("finish"));
    for (const char* const told : {"rules", "finish", "players"}) {
        options.erase(told);
    }
    for (const auto& [key, value] : options) {
        text += fmt::format(" {}={}", key, value);
    }
    for (const PlayerColor color : colors_in_play(position.setup)) {
        text += fmt::format(" {}={}", name_of(color), fmt::join(position.pieces[color], ","));
    }
    text += fmt::format(" turn={}", name_of(position.mover));
    if (position.first_round) {
        text += " round=1";
    }
    if (position.full_tries() > 1) {
        text += fmt::format(" tries={}", position.tries);
    }
    if (position.sixes > 0) {
        text += fmt::format(" sixes={}", position.sixes);
    }
    if (!position.must_roll()) {
        text += fmt::format(" die={}", position.die);
    }
    for (const PlayerColor color : finishers_of(position)) {
        text += position.rank[color] == 1 ? " finished=" : ",";
        text += name_of(color);
    }
    return text;
}

Position read_position(std::string_view text, const Options& options) {
    const Fields fields = read_fields(text);
    Position position{.setup = read_setup(fields, options)};
    for (const PlayerColor color : colors_in_play(position.setup)) {
        position.pieces[color] =
            read_places(fields.at(std::string{name_of(color)}), color, position.rules());
    }
    require_unshared_squares(position);
    read_ranks(position, fields);
    read_turn(position, fields);
    return position;
}

std::vector<PlayerColor> finishers_of(const Position& position) {
    std::vector<PlayerColor> finishers(static_cast<std::size_t>(position.finisher_count()));
    for (const PlayerColor color : all_colors) {
        if (position.has_finished(color)) {
            finishers[position.rank[color] - 1U] = color;
        }
    }
    return finishers;
}

std::vector<PlayerColor> final_order_of(const Position& position) {
    std::vector<PlayerColor> order = finishers_of(position);
    std::ranges::copy_if(all_colors, std::back_inserter(order),
                         [&](PlayerColor color) { return position.is_racing(color); });
    return order;
}

}  // namespace parlor::ludo
