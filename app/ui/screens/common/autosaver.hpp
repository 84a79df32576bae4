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

/// Is given a study after each edit.
using KeepEdits = std::function<void(const Transcript&)>;

/// Saves the edits into this game of the library, which stays locked while the result lives.
[[nodiscard]] KeepEdits keeping_edits_in(IoQueue& io, LibraryGame game);

}  // namespace parlor::app::ui
