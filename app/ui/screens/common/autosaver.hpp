#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "app/export/save_file.hpp"
#include "app/storage/io_queue.hpp"
#include "app/storage/library.hpp"

namespace parlor::app::ui {

/// Writes one game to its file in the library, in the background.
class Autosaver {
public:
    /// `copy` is where `--save` wants the game too.
    Autosaver(IoQueue& io, LibraryGame& game, std::shared_ptr<SaveFile> copy = {});

    [[nodiscard]] const std::filesystem::path& path() const { return file_.path(); }
    void save(Record record) const;
    void discard() const;

private:
    IoQueue& io_;
    StoredFile file_;
    std::unique_ptr<FileLock> lock_;
    std::shared_ptr<SaveFile> copy_;
};

/// Where a study's edits go.
struct KeepEdits {
    /// The game in the library that holds them. It is empty while there is none.
    std::filesystem::path file{};
    /// Is given the study after each edit.
    std::function<void(const Transcript&)> save{};
};

/// Saves the edits into this game of the library, which stays locked while the result lives.
[[nodiscard]] KeepEdits keeping_edits_in(IoQueue& io, LibraryGame game);

}  // namespace parlor::app::ui
