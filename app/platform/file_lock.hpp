#pragma once

#include <filesystem>
#include <memory>

namespace parlor::app {

/// An exclusive lock on a file's name among all running copies of the program, held while this
/// lives. The system releases it if the program is killed. The file itself need not exist.
class FileLock {
public:
    /// Makes the file's folder if need be. It never waits, and an empty path locks nothing.
    explicit FileLock(const std::filesystem::path& file);

    [[nodiscard]] bool is_held_elsewhere() const { return is_held_elsewhere_; }

private:
    /// Releases the lock when it goes.
    std::shared_ptr<const void> holder_;
    bool is_held_elsewhere_ = false;
};

}  // namespace parlor::app
