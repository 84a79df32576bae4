#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

#include "app/session/record.hpp"

namespace parlor {

/// Where a game was last read from or saved to.
struct Origin {
    /// Empty if it has not been in a file.
    std::filesystem::path path{};
    /// The file is in the game's own notation, whatever its name ends in, and may hold other games.
    bool is_collection = false;
    /// Its place among the file's games, and the game as it stands there.
    std::size_t index = 0;
    std::optional<Transcript> as_stored{};
};

/// An Origin that the window reads while an errand may be updating it.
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

/// Whether saving to `path` would destroy something: an existing file that is not this game's own,
/// and that is not of a kind to which a game can be added.
[[nodiscard]] bool would_overwrite(const Record& record, const Origin& origin,
                                   const std::filesystem::path& path);

/// Writes a game to a file of the user's choosing. In a file of many games it takes the place of
/// its own earlier self, or else is added at the end; the others are kept. Updates `origin`, and
/// returns a sentence that says what was done. Throws InputError.
std::string export_game(const Record& record, const std::filesystem::path& path, Origin& origin);

}  // namespace parlor
