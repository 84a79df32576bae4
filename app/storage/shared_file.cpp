#include "app/storage/shared_file.hpp"

#include <chrono>
#include <thread>

#include "engine/core/error.hpp"

namespace parlor::app {

std::unique_ptr<FileLock> wait_for_file_lock(const std::filesystem::path& path) {
    // Another window holds the file only for a moment, unless it has been frozen.
    constexpr int attempts = 1'000;
    constexpr std::chrono::milliseconds interval{5};
    for (int attempt = 0; attempt < attempts; ++attempt) {
        auto lock = std::make_unique<FileLock>(path);
        if (!lock->is_held_elsewhere()) {
            return lock;
        }
        std::this_thread::sleep_for(interval);
    }
    throw InputError{
        tr("cannot write {file}: another window is using it", {{"file", path.string()}})};
}

}  // namespace parlor::app
