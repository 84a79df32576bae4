#include "app/hub/hub_level.hpp"

#include <algorithm>

#include "app/protocol/arguments.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

Milliseconds read_hub_seconds(const std::string& text, const char* name, Milliseconds least = {}) {
    using Fractional = std::chrono::duration<double>;
    return std::chrono::round<Milliseconds>(Fractional{
        read_decimal(text, name, Fractional{least}.count(), Fractional{longest_search}.count())});
}

ClockReading read_hub_clock(const HubMessage& level) {
    ClockReading clock{.increment = read_hub_seconds(level.find("inc").value_or("0"), "inc")};
    // Hub adds the increment before the move. A client whose clock adds it afterwards subtracts it
    // from the time that it sends, which may then be below zero.
    const Milliseconds time = read_hub_seconds(level.value("time"), "time", -longest_search);
    clock.left = std::max(time + clock.increment, Milliseconds{0});
    const auto moves =
        read_integer(level.find("moves").value_or("0"), "moves", 0, most_moves_to_go);
    if (moves > 0) {
        clock.moves_to_go = static_cast<int>(moves);
    }
    return clock;
}

}  // namespace

HubLevel HubLevel::with(const HubMessage& level) const {
    if (level.find("infinite")) {
        return {.limits = {.time = longest_search}};
    }
    HubLevel changed = *this;
    if (const auto depth = level.find("depth")) {
        // Another engine may count deeper than ours can.
        const std::int64_t plies = read_integer(*depth, "depth", 1, most_moves_to_go);
        changed.limits.depth = std::min(static_cast<int>(plies), deepest_search);
    }
    if (const auto nodes = level.find("nodes")) {
        changed.limits.nodes =
            static_cast<std::uint64_t>(read_integer(*nodes, "nodes", 1, most_search_nodes));
    }
    if (const auto time = level.find("move-time")) {
        changed.limits.time = std::max(read_hub_seconds(*time, "move-time"), Milliseconds{1});
    }
    if (level.find("time") || level.find("inc") || level.find("moves")) {
        changed.clock = read_hub_clock(level);
    }
    return changed;
}

}  // namespace parlor::app
