#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "app/export/game_export.hpp"

namespace parlor::app {

/// The file of `--save`, which follows a game move by move. Only one thread may use it at a time.
class SaveFile {
public:
    /// `origin` is where the game was read from, which may be this very file.
    explicit SaveFile(std::filesystem::path path, Origin origin = {});

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Throws InputError if the game could not be saved. It makes a file that is not there yet, and
    /// leaves one that is as it is.
    void begin(const Record& record);

    /// Does nothing until there has been a move. Whatever else the file held is first kept beside
    /// it, and then this returns a sentence that says so. Throws InputError.
    std::string save(const Record& record);

private:
    std::filesystem::path path_;
    Origin origin_;
    /// The written game that the last save went on with, whose tags another game must not replace.
    std::shared_ptr<const Transcript> continued_;
    /// Until the first save, the game as it began.
    std::optional<Transcript> unchanged_;
};

}  // namespace parlor::app
