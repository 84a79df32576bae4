#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

#include "app/session/record.hpp"
#include "app/storage/document.hpp"
#include "engine/core/error.hpp"

namespace parlor::app {

/// Where a game was last read from or saved to.
struct Origin {
    /// Empty if it has not been in a file.
    std::filesystem::path path{};
    /// What the person said that the file is in. Empty if that is left to be detected.
    std::string encoding{};
    /// The file is in the game's own notation, whatever its name ends in, and may hold other games.
    bool is_collection = false;
    /// Its place among the file's games.
    std::size_t index = 0;
    /// Of the game's text as it stood there. Empty if no game of the file is this one.
    std::optional<std::size_t> digest{};

    /// For the record that a document holds, or one game of its collection.
    [[nodiscard]] static Origin of(const Document& document, std::optional<std::size_t> game);
};

/// An Origin that the window reads while the disk thread may be updating it.
class SharedOrigin {
public:
    explicit SharedOrigin(Origin origin = {}) : origin_{std::move(origin)} {}

    [[nodiscard]] Origin get() const {
        const std::scoped_lock lock{mutex_};
        return origin_;
    }
    void set(Origin origin) {
        const std::scoped_lock lock{mutex_};
        origin_ = std::move(origin);
    }

private:
    mutable std::mutex mutex_;
    Origin origin_;
};

/// The game cannot go into that file without harming it, but `export_copy` can save it.
class SaveConflict : public InputError {
public:
    using InputError::InputError;
};

/// Whether saving to `path` would destroy something: an existing file that is not this game's own,
/// and that is not of a kind to which a game can be added.
[[nodiscard]] bool would_overwrite(const Record& record, const Origin& origin,
                                   const std::filesystem::path& path);

/// Writes a game to a file of the user's choosing. In a file of many games it replaces
/// its earlier version, or else is added at the end; every other byte is kept. Updates `origin`,
/// and returns a sentence that says what was done. Throws InputError, or SaveConflict.
std::string export_game(const Record& record, const std::filesystem::path& path, Origin& origin);

/// The same for a new file beside `path`, which gets all of that file's games, in UTF-8.
std::string export_copy(const Record& record, const std::filesystem::path& path, Origin& origin);

/// Makes the file hold this game alone, and returns where the game then is.
Origin replace_with_game(const Record& record, const std::filesystem::path& path);

}  // namespace parlor::app
