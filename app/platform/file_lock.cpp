#include "app/platform/file_lock.hpp"

#include <functional>
#include <string>
#include <system_error>

namespace parlor::app {

FileLock::FileLock(const std::filesystem::path& file) {
    // Each name locks one byte of a shared, empty file, so a folder has only one lock file.
    const auto byte = static_cast<std::uint32_t>(
        std::hash<std::string>{}(file.filename().string()) % (1U << 30U));
    try {
        create_directories(file.parent_path());
        lock_file_.emplace(file.parent_path() / ".claims", OpenFile::Mode::Lock);
        is_held_elsewhere_ = !lock_file_->try_lock(byte);
    } catch (const std::system_error&) {
        // Where there are no locks, as in a read-only folder, play goes on without them.
    }
}

}  // namespace parlor::app
