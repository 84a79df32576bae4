#pragma once

#include <memory>

#include "app/export/diagram.hpp"
#include "app/export/game_export.hpp"
#include "app/session/mailbox.hpp"
#include "app/storage/io_queue.hpp"
#include "app/ui/files/file_chooser.hpp"

namespace parlor::app::ui {

/// Saves games where the person chooses, and asks before anything could be lost.
class FileSaver {
public:
    /// A game as it was when the person asked to save it.
    struct Game {
        Record record;
        /// A picture shows this, which in a study need not be the end of the game.
        Match on_board;
        std::shared_ptr<SharedOrigin> origin;
    };

    FileSaver(IoQueue& io, OverlayHost& overlays, FileChooser& chooser,
              const std::function<void()>& wake);

    void ask_to_save(Game game);
    /// In the simplest form of the game's notation, which it must have.
    void ask_to_save_plain(const Record& record);
    /// A diagram of the position in the record's match. `ending` is that of its format.
    void ask_to_save_diagram(const Record& record, const DiagramStyle& style,
                             const std::string& ending);
    void update();

private:
    using GamePtr = std::shared_ptr<const Game>;

    /// A save that would have harmed its file.
    struct Conflict {
        GamePtr game;
        std::filesystem::path path;
        std::string cause;
    };

    void ask_for_name(const GamePtr& game);
    void save(const GamePtr& game, const std::filesystem::path& chosen);
    void write_after_asking(bool must_ask, const std::filesystem::path& path, IoQueue::Job write,
                            std::function<void()> ask_again);

    IoQueue& io_;
    OverlayHost& overlays_;
    FileChooser& chooser_;
    /// Shared with the io, which may outlast this.
    std::shared_ptr<Mailbox<Conflict>> conflicts_;
};

}  // namespace parlor::app::ui
