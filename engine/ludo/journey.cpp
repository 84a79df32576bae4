#include "engine/ludo/journey.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace parlor::ludo {
namespace {

void describe_encounter(std::vector<std::string>& events, const Encounter& encounter) {
    if (encounter.enemies.empty()) {
        return;
    }
    const std::string enemy = capitalized(name_of(encounter.enemies.colour));
    const std::string_view pair = encounter.enemies.size() > 1 ? "'s pair" : "";
    const std::string_view verb = encounter.repelled ? "is sent home by" : "hits";
    events.push_back(fmt::format("{} {}{}", verb, enemy, pair));
}

}  // namespace

std::vector<Stage> stages_of(const Effect& effect, const Rules& rules) {
    std::vector<Stage> stages;
    const int furthest = effect.bounces ? rules.goal : effect.landing;
    for (int place = effect.from + 1; place <= furthest; ++place) {
        stages.push_back({place == start ? Stage::Kind::Enter : Stage::Kind::Hop, place});
    }
    for (int place = furthest - 1; place >= effect.landing; --place) {
        stages.push_back({Stage::Kind::HopBack, place});
    }
    stages.back().hit = effect.at_landing.hit();
    if (effect.flies()) {
        stages.push_back({Stage::Kind::Flight, effect.target, effect.after_flight.hit()});
    }
    if (effect.sent_home()) {
        stages.push_back({Stage::Kind::Retreat, home});
    }
    return stages;
}

std::string place_name(int place, const Rules& rules) {
    if (place == home) {
        return "home";
    }
    return place == rules.goal ? "goal" : std::to_string(place);
}

std::string events_of(const Effect& effect, const Rules& rules) {
    std::vector<std::string> events;
    if (effect.from == home) {
        events.emplace_back("comes out");
    }
    if (effect.bounces) {
        events.emplace_back("bounces back from the goal");
    }
    describe_encounter(events, effect.at_landing);
    if (effect.target == rules.goal) {
        events.emplace_back(effect.flies() ? "flies to the goal" : "reaches the goal");
    } else if (effect.flies()) {
        events.emplace_back("flies to the next star");
    }
    describe_encounter(events, effect.after_flight);

    std::string text;
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (i > 0) {
            text += i + 1 == events.size() ? " and " : ", ";
        }
        text += events[i];
    }
    return text;
}

}  // namespace parlor::ludo
