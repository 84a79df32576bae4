#pragma once

#include <filesystem>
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

}  // namespace parlor::app::ui
