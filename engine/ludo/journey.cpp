#include "engine/ludo/journey.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "engine/core/translation.hpp"

namespace parlor::ludo {
namespace {

void describe_encounter(std::vector<std::string>& events, const Encounter& encounter,
                        const PerColor<std::string>& names) {
    if (encounter.enemies.empty()) {
        return;
    }
    const MessageArguments enemy{{"side", names[encounter.enemies.colour]}};
    const bool is_pair = encounter.enemies.size() > 1;
    if (encounter.repelled) {
        events.push_back(is_pair ? tr("is sent home by {side}'s pair", enemy)
                                 : tr("is sent home by {side}", enemy));
    } else {
        events.push_back(is_pair ? tr("hits {side}'s pair", enemy) : tr("hits {side}", enemy));
    }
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
        return tr("home");
    }
    return place == rules.goal ? tr("goal") : std::to_string(place);
}

std::string events_of(const Effect& effect, const Rules& rules) {
    PerColor<std::string> names;
    std::ranges::transform(all_colors, names.values.begin(), label_of);
    return events_named(effect, rules, names);
}

std::string events_named(const Effect& effect, const Rules& rules,
                         const PerColor<std::string>& names) {
    std::vector<std::string> events;
    if (effect.from == home) {
        events.push_back(tr("comes out"));
    }
    if (effect.bounces) {
        events.push_back(tr("bounces back from the goal"));
    }
    describe_encounter(events, effect.at_landing, names);
    if (effect.target == rules.goal) {
        events.push_back(effect.flies() ? tr("flies to the goal") : tr("reaches the goal"));
    } else if (effect.flies()) {
        events.push_back(tr("flies to the next star"));
    }
    describe_encounter(events, effect.after_flight, names);

    if (events.size() < 2) {
        return events.empty() ? "" : events.front();
    }
    const std::string others = fmt::format("{}", fmt::join(events.begin(), events.end() - 1, ", "));
    return tr("{others} and {last}", {{"others", others}, {"last", events.back()}});
}

}  // namespace parlor::ludo
