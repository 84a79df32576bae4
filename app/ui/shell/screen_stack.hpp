#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "app/ui/screens/play/play_screen.hpp"
#include "app/ui/screens/play_out/play_out_screen.hpp"
#include "app/ui/screens/study/reference_games.hpp"
#include "app/ui/shell/launch.hpp"

namespace parlor::app::ui {

/// Which screen is shown. At the bottom is a game in play, one for each kind of game. A secondary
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

    [[nodiscard]] PlayScreen& game() const { return *game_; }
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
    [[nodiscard]] const Library& library() const override { return library_; }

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
    void destroy_closed() { closed_.clear(); }

private:
    void show(std::unique_ptr<Screen> secondary);
    /// A study holds the lock on its game's file, and would write its own names back into it.
    void close_study_of(const std::filesystem::path& path);
    /// Null unless that game is in play.
    [[nodiscard]] PlayScreen* screen_of(const std::filesystem::path& path) const;
    /// The file of the game that this one is a version of, once every save has been written.
    [[nodiscard]] std::optional<std::filesystem::path> find(const Record& record) const;
    /// Against the computer, for the person who played last.
    [[nodiscard]] LibraryGame fresh_game(const GameKind& kind) const;
    void put_in_play(LibraryGame game);
    void make_current(PlayScreen& screen);

    Services& services_;
    Catalog games_;
    Callbacks callbacks_;
    Library library_;
    ReferenceGames reference_games_;
    std::shared_ptr<SaveFile> save_file_;
    /// `--save` follows the game that the window opened with. Only a new game changes its rule set.
    std::optional<GameKind> saved_kind_;
    /// By the name of their kind.
    std::map<std::string, std::unique_ptr<PlayScreen>> games_in_play_;
    PlayScreen* game_ = nullptr;
    /// Of each game's screens, the one that was shown last.
    std::map<const CatalogEntry*, PlayScreen*> last_shown_;
    std::unique_ptr<Screen> secondary_;
    std::unique_ptr<Screen> remembered_;
    std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace parlor::app::ui
