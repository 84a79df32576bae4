#include "app/session/explorer.hpp"

#include <algorithm>

#include "engine/core/encoding.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

bool mentions_all(const std::vector<std::string_view>& wanted, std::string_view first,
                  std::string_view second = "") {
    if (wanted.empty()) {
        return true;
    }
    const std::string text = folded(first) + '\n' + folded(second);
    return std::ranges::all_of(
        wanted, [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

}  // namespace

std::vector<Collection::Visit> all_games(const Collection& collection) {
    std::vector<Collection::Visit> games(collection.size());
    for (std::size_t game = 0; game < games.size(); ++game) {
        games[game].game = game;
    }
    return games;
}

bool has_mixed_rules(const Collection& collection) {
    for (std::size_t game = 1; game < collection.size(); ++game) {
        if (collection.summary(game).rules != collection.summary(game - 1).rules) {
            return true;
        }
    }
    return false;
}

std::vector<Collection::Visit> filtered(const Collection& collection,
                                        std::vector<Collection::Visit> games,
                                        const GameFilter& filter) {
    const std::string player = folded(filter.player);
    const std::string event = folded(filter.event);
    const auto player_words = words(player, ",");
    const auto event_words = words(event, ",");
    std::erase_if(games, [&](const Collection::Visit& visit) {
        const Collection::Summary game = collection.summary(visit.game);
        return filter.result.value_or(game.result) != game.result ||
               !mentions_all(player_words, game.first_player, game.second_player) ||
               !mentions_all(event_words, game.event);
    });
    return games;
}

std::vector<Continuation> continuations(const Collection& collection,
                                        const std::vector<Collection::Visit>& visits) {
    std::vector<Continuation> found;
    for (const Collection::Visit& visit : visits) {
        if (!visit.next) {
            continue;
        }
        const auto known = std::ranges::find(found, *visit.next, &Continuation::move);
        Continuation& line =
            known != found.end() ? *known : found.emplace_back(Continuation{*visit.next});
        const Collection::Result result = collection.summary(visit.game).result;
        ++line.games;
        line.first_wins += result == Collection::Result::FirstWins ? 1 : 0;
        line.draws += result == Collection::Result::Draw ? 1 : 0;
        line.second_wins += result == Collection::Result::SecondWins ? 1 : 0;
    }
    std::ranges::stable_sort(found, std::greater{}, &Continuation::games);
    return found;
}

}  // namespace parlor::app
