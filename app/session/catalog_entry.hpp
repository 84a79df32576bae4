#pragma once

#include <concepts>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/core/player.hpp"
#include "engine/search/analyst.hpp"

namespace parlor::render {
class Editor;
class Narrator;
class PlayPolicy;
class View;
struct Help;
struct Presentation;
struct Rule;
}  // namespace parlor::render

namespace parlor::app {

/// One game with its presentation and its players. What a game may lack is null or empty, here as
/// in Game.
class CatalogEntry {
public:
    using ViewFactory = std::unique_ptr<render::View> (*)();
    using HelpFactory = render::Help (*)(const Options& options);
    using EditorFactory = std::unique_ptr<render::Editor> (*)(const State& first_position);
    /// Makes the main player with a memory of so many megabytes, for the Maximum level.
    using MaximumFactory = std::unique_ptr<Player> (*)(int megabytes);

    /// `game` and `presentation` live as long as the program. The players that can play any game
    /// are added to `own_players`. This is a template so that only its caller needs render's
    /// headers, and the folders that draw nothing do not.
    template <std::same_as<render::Presentation> Parts>
    CatalogEntry(const Game& game, const Parts& presentation, std::vector<PlayerKind> own_players,
                 MaximumFactory maximum = nullptr)
        : game_{&game},
          view_{presentation.make_view},
          help_{presentation.help},
          policy_{presentation.policy.get()},
          narrator_{presentation.narrator.get()},
          picture_{&presentation.picture},
          editor_{presentation.make_editor},
          maximum_{maximum},
          players_{with_common_players(std::move(own_players))} {}

    // Every game has these.
    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const GameInfo& info() const { return game_->info(); }
    [[nodiscard]] ViewFactory view_factory() const { return view_; }
    [[nodiscard]] HelpFactory help_factory() const { return help_; }
    [[nodiscard]] const render::PlayPolicy& policy() const { return *policy_; }
    [[nodiscard]] const render::Narrator& narrator() const { return *narrator_; }
    [[nodiscard]] const render::Rule& picture() const { return *picture_; }
    [[nodiscard]] const std::vector<PlayerKind>& players() const { return players_; }
    /// Throws an InputError that lists the players there are.
    [[nodiscard]] const PlayerKind& player(std::string_view name) const;
    /// The game's own analyst, or else one that consults its main player.
    [[nodiscard]] std::unique_ptr<Analyst> make_analyst() const;

    // Each of these is null, or empty, for a game that lacks it.
    [[nodiscard]] EditorFactory editor_factory() const { return editor_; }
    [[nodiscard]] MaximumFactory maximum_factory() const { return maximum_; }
    [[nodiscard]] const Notation* notation() const { return game_->notation(); }
    [[nodiscard]] const Solver* solver() const { return game_->solver(); }
    [[nodiscard]] TableKeeper* tables() const { return game_->tables(); }

private:
    static std::vector<PlayerKind> with_common_players(std::vector<PlayerKind> players);

    const Game* game_;
    ViewFactory view_;
    HelpFactory help_;
    const render::PlayPolicy* policy_;
    const render::Narrator* narrator_;
    const render::Rule* picture_;
    EditorFactory editor_;
    MaximumFactory maximum_;
    std::vector<PlayerKind> players_;
};

/// The name of every game's main computer player.
inline constexpr std::string_view main_player = "computer";

using Catalog = std::span<const CatalogEntry>;

/// Throws an InputError that lists the games there are.
[[nodiscard]] const CatalogEntry& find_game(Catalog games, std::string_view name);

}  // namespace parlor::app
