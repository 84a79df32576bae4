#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace parlor::app {

/// Tells the user something that went wrong, while the program carries on.
using Warn = std::function<void(const std::string&)>;

/// Above the limit for a record, because version 0.1 stored studies of any size.
inline constexpr std::uintmax_t max_stored_megabytes = 256;

/// A file that the program keeps for the user without being asked: settings, or a game.
class StoredFile {
public:
    /// With an empty path nothing is read, and writing says that there is no home.
    explicit StoredFile(std::filesystem::path path) : path_{std::move(path)} {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Gives the decoded text to `parse`, and returns whether there was a file and it was accepted.
    /// A damaged file is set aside. One that is too new, or cannot be read, stays where it is and
    /// will not be overwritten.
    bool load(const std::function<void(std::string_view)>& parse, const Warn& warn);

    /// Makes the folder if need be. Throws InputError.
    void store(std::string_view contents) const;

private:
    std::filesystem::path path_;
    bool is_protected_ = false;
};

}  // namespace parlor::app
