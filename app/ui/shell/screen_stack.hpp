#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "app/ui/screens/play_out/play_out_screen.hpp"
#include "app/ui/screens/study/reference_games.hpp"
#include "app/ui/shell/games_in_play.hpp"

namespace parlor::app::ui {

/// Which screen is shown. At the bottom is the current one of the games in play. A secondary
/// screen, such as a study or the puzzles, may lie over it.
class ScreenStack final : public Navigator {
public:
    struct Callbacks {
        std::function<void()> show_rules;
        std::function<void()> on_new_game;
        std::function<void()> paste_message;
    };

    /// Starts with the game that `launch` asks for, or else the latest in the library.
    ScreenStack(Services& services, Catalog games, const Launch& launch, Callbacks callbacks);

    [[nodiscard]] PlayScreen& game() const { return games_.current(); }
    [[nodiscard]] Screen& top() const { return secondary_ ? *secondary_ : game(); }
    [[nodiscard]] bool is_at_game() const { return !secondary_; }
    /// A study may be of another kind of game than the one in play.
    [[nodiscard]] const CatalogEntry& shown_entry() const { return top().board().entry(); }
    /// The last secondary screen that is worth coming back to. It may be null.
    [[nodiscard]] const Screen* remembered() const { return remembered_.get(); }

    void start_game(Record record) override;
    void open_game(Record record) override;
    void receive(const MoveMessage& message) override;
    void study(StudyRequest request) override;
    void solve_problems(const Document& document) override;
    void return_to_game() override { show(nullptr); }
    void show_rules() override { callbacks_.show_rules(); }
    void paste_message() override { callbacks_.paste_message(); }
    [[nodiscard]] const Library& library() const override { return games_.library(); }

    /// To the rule set under which that game was played last.
    void switch_to(const CatalogEntry& entry);
    void switch_to(const GameKind& kind);
    void open_from_library(const std::filesystem::path& path);
    void relabel(const std::filesystem::path& path, const Labels& labels);
    void remove(const std::filesystem::path& path);
    void open_puzzles();
    void open_lesson(const GameKind& kind, std::vector<Lesson> lessons, std::size_t index);
    /// Whether the position that is shown is one to play out against the computer.
    [[nodiscard]] bool can_play_out() const;
    void play_out(PlayOutRequest request);
    void open_setup();
    void reopen_remembered() { show(std::move(remembered_)); }
    /// A screen may ask to be replaced, so it must live on until its own code has returned.
    void destroy_closed();

private:
    void show(std::unique_ptr<Screen> secondary);
    /// A study holds the lock on its game's file, and would write its own names back into it.
    void close_study_of(const std::filesystem::path& path);

    Services& services_;
    Callbacks callbacks_;
    ReferenceGames reference_games_;
    GamesInPlay games_;
    std::unique_ptr<Screen> secondary_;
    std::unique_ptr<Screen> remembered_;
    std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace parlor::app::ui
