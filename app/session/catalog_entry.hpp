#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/core/player.hpp"
#include "engine/search/analyst.hpp"

namespace parlor::render {
class View;
}  // namespace parlor::render

namespace parlor::app {

/// All that the shell knows of one game.
class CatalogEntry {
public:
    using ViewFactory = std::function<std::unique_ptr<render::View>()>;

    /// The players that can play any game are added to `own_players`.
    CatalogEntry(const Game& game, ViewFactory view_factory, std::vector<PlayerKind> own_players);

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const GameInfo& info() const { return game_->info(); }
    [[nodiscard]] const ViewFactory& view_factory() const { return view_factory_; }
    [[nodiscard]] const std::vector<PlayerKind>& players() const { return players_; }

    /// Throws an InputError that lists the players there are.
    [[nodiscard]] const PlayerKind& player(std::string_view name) const;

    /// The game's own analyst, or else one that consults its main player.
    [[nodiscard]] std::unique_ptr<Analyst> make_analyst() const;

private:
    const Game* game_;
    ViewFactory view_factory_;
    std::vector<PlayerKind> players_;
};

/// The name of every game's main computer player.
inline constexpr std::string_view main_player = "computer";

using Catalog = std::span<const CatalogEntry>;

/// Throws an InputError that lists the games there are.
[[nodiscard]] const CatalogEntry& find_game(Catalog games, std::string_view name);

}  // namespace parlor::app
