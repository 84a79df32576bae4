#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "app/platform/file_lock.hpp"
#include "app/session/record.hpp"
#include "app/storage/stored_file.hpp"

namespace parlor::app {

/// A game and the file that keeps it, which no other window will write while this lives.
struct LibraryGame {
    Record record;
    StoredFile file;
    std::unique_ptr<FileLock> lock;
};

/// Every game that has been played, a file each. The file written last is the game to resume, so
/// there is no index that a crash or a second window could leave wrong.
class Library {
public:
    Library(const std::filesystem::path& data_folder, Catalog games);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    [[nodiscard]] Catalog games() const { return games_; }

    /// Names a file for the game, but does not write it.
    [[nodiscard]] LibraryGame add(Record record) const;

    /// A game that another window has open comes back as a copy, with a file of its own.
    [[nodiscard]] std::optional<LibraryGame> open(const std::filesystem::path& path,
                                                  const Warn& warn) const;

    /// The file of the latest game that `is_same_game` as this one. Only files named with its
    /// starting date are read.
    [[nodiscard]] std::optional<std::filesystem::path> find(const Record& record) const;

    // These two throw InputError if the game is open elsewhere.
    /// The game keeps its place in the order.
    void relabel(const std::filesystem::path& path, const Labels& labels) const;
    void remove(const std::filesystem::path& path) const;

    /// The latest game that can be read: under any rule set of one game, or with null of any game.
    [[nodiscard]] std::optional<LibraryGame> latest(const CatalogEntry* entry,
                                                    const Warn& warn) const;
    [[nodiscard]] std::optional<LibraryGame> latest(const GameKind& kind, const Warn& warn) const;

    /// Studies are kept too, but are never resumed.
    enum class Filter : std::uint8_t { WithoutStudies, All };

    /// The files of one game, or with null of all, the latest first.
    [[nodiscard]] std::vector<std::filesystem::path> files(const CatalogEntry* entry,
                                                           Filter filter) const;
    [[nodiscard]] std::vector<std::filesystem::path> files(const GameKind& kind,
                                                           Filter filter) const;

private:
    std::filesystem::path folder_;
    Catalog games_;
};

}  // namespace parlor::app
