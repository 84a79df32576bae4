#include "app/tools/arena/entrant.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/players/command_words.hpp"
#include "app/players/maximum_player.hpp"
#include "app/players/outside_engine.hpp"
#include "app/protocol/arguments.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

/// Takes ":key=value,..." off the end of `text`. A command line may hold colons of its own.
Options take_limits(std::string_view& text) {
    const auto colon = text.rfind(':');
    const std::string_view tail = colon == std::string_view::npos ? "" : text.substr(colon + 1);
    if (tail.find('=') == std::string_view::npos ||
        tail.find_first_of("/'\"") != std::string_view::npos) {
        return {};
    }
    text = trimmed(text.substr(0, colon));
    return read_pairs(words(tail, ","));
}

std::vector<std::string> runnable_command(const CatalogEntry& entry, std::string_view text) {
    std::vector<std::string> command = command_words(text);
    if (command.empty() || !ChildProcess::can_run(command.front())) {
        std::vector<std::string> names;
        for (const PlayerKind& kind : entry.players()) {
            names.push_back(kind.name);
        }
        throw InputError{
            tr("{name} is neither a player of {game} ({players}) nor a program that can be run",
               {{"name", in_quotes(command.empty() ? text : command.front())},
                {"game", entry.info().name},
                {"players", one_of(names)}})};
    }
    return command;
}

}  // namespace

Entrant read_entrant(const CatalogEntry& entry, std::string_view text,
                     const MatchLimits& match_limits) {
    Options pairs = take_limits(text);
    pairs.insert(match_limits.limits.begin(), match_limits.limits.end());
    std::vector<std::string> arguments;
    for (const auto& [key, value] : pairs) {
        arguments.push_back(fmt::format("{}={}", key, value));
    }
    std::string name =
        fmt::format("{}{}{}", text, arguments.empty() ? "" : ":", fmt::join(arguments, ","));

    const auto kind = std::ranges::find(entry.players(), lowercase(text), &PlayerKind::name);
    const std::optional<Resources> maximum = take_maximum(pairs);
    if (kind != entry.players().end() && maximum) {
        require_maximum(entry, kind->name);
        const auto make = [factory = entry.maximum_factory(), resources = *maximum] {
            return std::make_unique<MaximumPlayer>(factory, resources);
        };
        return {std::move(name),
                {kind->name, maximum_level},
                read_limits(pairs),
                make,
                maximum->threads()};
    }
    if (kind != entry.players().end()) {
        const Limits limits = read_limits(pairs);
        return {std::move(name), {kind->name, limits.level}, limits, kind->make};
    }
    // Only the engine knows which players it has.
    pairs.erase("player");
    const Limits limits = read_limits(pairs);
    const OutsideEngine::Setup setup{runnable_command(entry, text), arguments, match_limits.grace};
    const auto make = [setup] { return std::make_unique<OutsideEngine>(setup); };
    return {std::move(name),
            {std::string{main_player}, limits.level},
            limits,
            make,
            maximum ? maximum->threads() : 1};
}

}  // namespace parlor::app
