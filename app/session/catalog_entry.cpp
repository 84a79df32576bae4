#include "app/session/catalog_entry.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/search/monte_carlo_player.hpp"
#include "engine/search/player_analyst.hpp"
#include "engine/search/random_player.hpp"

namespace parlor::app {

std::vector<PlayerKind> CatalogEntry::with_common_players(std::vector<PlayerKind> players) {
    if (players.empty() || players.front().name != main_player) {
        players.insert(players.begin(),
                       player_kind<MonteCarloPlayer>(std::string{main_player}, Levels::Ten));
    }
    players.push_back(player_kind<MonteCarloPlayer>("mcts", Levels::Ten));
    players.push_back(player_kind<RandomPlayer>("random", Levels::None));
    return players;
}

const PlayerKind& CatalogEntry::player(std::string_view name) const {
    std::vector<std::string> names;
    for (const PlayerKind& kind : players_) {
        if (kind.name == lowercase(name)) {
            return kind;
        }
        names.push_back(kind.name);
    }
    throw InputError{
        tr("{game} has no computer player {name}; choose {choices}",
           {{"game", info().name}, {"name", in_quotes(name)}, {"choices", one_of(names)}})};
}

std::unique_ptr<Analyst> CatalogEntry::make_analyst() const {
    if (const AnalystFactory make_own = game_->analyst()) {
        return make_own();
    }
    return std::make_unique<PlayerAnalyst>(players_.front().make());
}

const CatalogEntry& find_game(Catalog games, std::string_view name) {
    std::vector<std::string> names;
    for (const CatalogEntry& entry : games) {
        if (entry.info().name == lowercase(name)) {
            return entry;
        }
        names.push_back(entry.info().name);
    }
    throw InputError{tr("there is no game {name}; choose {choices}",
                        {{"name", in_quotes(name)}, {"choices", one_of(names)}})};
}

}  // namespace parlor::app
