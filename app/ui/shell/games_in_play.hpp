#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "app/ui/screens/play/play_screen.hpp"
#include "app/ui/shell/launch.hpp"

namespace parlor::app::ui {

/// The person's games. One of each kind may be in play, on a screen that holds its file and is
/// newer than it. The rest are only in the library. Callers need not know which a game is.
class GamesInPlay {
public:
    /// Starts with the game that `launch` asks for, or else the latest in the library.
    GamesInPlay(Services& services, Navigator& navigator, Catalog games, const Launch& launch);

    [[nodiscard]] PlayScreen& current() const { return *current_; }
    [[nodiscard]] const Library& library() const { return library_; }

    /// Where a game is kept, and how it stands now.
    struct Found {
        std::filesystem::path path;
        Record record;
    };
    /// The game that this one is a version of.
    [[nodiscard]] std::optional<Found> find(const Record& record) const;

    // Each of these makes a game the current one. Any other of its kind stays in the library.
    void put_in_play(LibraryGame game);
    /// Adds a game that the person has begun.
    void start(Record record);
    /// Under the rule set that was played last.
    void switch_to(const CatalogEntry& entry);
    void switch_to(const GameKind& kind);
    /// Returns false, with nothing changed, unless that game is in play.
    bool switch_to(const std::filesystem::path& path);

    void relabel(const std::filesystem::path& path, const Labels& labels);
    /// A new game takes the place of one that is in play.
    void remove(const std::filesystem::path& path);
    /// A screen may ask to be replaced, so it must live on until its own code has returned.
    void destroy_closed() { closed_.clear(); }

private:
    /// Null unless that game is in play.
    [[nodiscard]] PlayScreen* screen_of(const std::filesystem::path& path) const;
    /// Against the computer, for the person who played last.
    [[nodiscard]] LibraryGame fresh_game(const GameKind& kind) const;
    void resume_or_begin(std::optional<LibraryGame> latest, const GameKind& kind);
    void make_current(PlayScreen& screen);

    Services& services_;
    Navigator& navigator_;
    Library library_;
    std::shared_ptr<SaveFile> save_file_;
    /// `--save` follows the game that the window opened with. Only a new game changes its rule set.
    std::optional<GameKind> saved_kind_;
    /// By the name of their kind.
    std::map<std::string, std::unique_ptr<PlayScreen>> screens_;
    PlayScreen* current_ = nullptr;
    /// Of each game's screens, the one that was shown last.
    std::map<const CatalogEntry*, PlayScreen*> last_shown_;
    std::vector<std::unique_ptr<PlayScreen>> closed_;
};

}  // namespace parlor::app::ui
