#include "app/platform/file_lock.hpp"

#include <functional>
#include <string>
#include <system_error>

#include "app/platform/open_file.hpp"

namespace parlor::app {

FileLock::FileLock(const std::filesystem::path& file) {
    // Each name locks one byte of a shared, empty file, so a folder has only one lock file.
    const auto byte = static_cast<std::uint32_t>(
        std::hash<std::string>{}(file.filename().string()) % (1U << 30U));
    try {
        create_directories(file.parent_path());
        const auto claims =
            std::make_shared<OpenFile>(file.parent_path() / ".claims", OpenFile::Mode::Lock);
        is_held_elsewhere_ = !claims->try_lock(byte);
        holder_ = claims;
    } catch (const std::system_error&) {
        // Where there are no locks, as in a read-only folder, play goes on without them.
    }
}

}  // namespace parlor::app
