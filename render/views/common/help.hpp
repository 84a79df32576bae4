#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "engine/core/options.hpp"
#include "render/canvas/geometry.hpp"

namespace parlor::render {

/// One point on a game's page of rules, with a picture of the position after `moves`.
struct Rule {
    std::string heading{};
    std::string text{};
    Options options{};
    /// Empty for the start.
    std::string position{};
    std::string moves{};
    /// A move to point out in the picture. May be empty.
    std::string suggestion{};
    /// The keys of the switches to turn on for the picture.
    std::vector<std::string> switches{};
    /// The square part of the board that the picture shows, as fractions of the board's side.
    Rect detail{0, 0, 1, 1};
};

/// How New game offers one of a game's options.
struct OptionHelp {
    enum class Place : std::uint8_t { Main, More, HouseRule, Nowhere };

    std::string key;
    Place place = Place::Main;
    /// A line on each value.
    std::map<std::string, std::string> notes{};
    /// The values that few people want, which are offered only under More.
    std::vector<std::string> rare{};
    /// If the option's default value only stands for another, this is that other.
    std::string usual{};

    bool operator==(const OptionHelp&) const = default;
};

/// The text that explains a game, in the person's language.
struct Help {
    /// How to play and win, in a sentence or two for a newcomer.
    std::string summary;
    std::vector<Rule> rules;
    /// In a game with several rule sets, the rule whose picture stands for this one.
    std::size_t typical_rule = 0;
    /// An option that is not listed is offered with no note.
    std::vector<OptionHelp> options{};
    /// A line on each of the game's own computer players but the main one, by name.
    std::map<std::string, std::string> players{};
};

}  // namespace parlor::render
