#pragma once

#include <filesystem>
#include <memory>

#include "app/platform/file_lock.hpp"

namespace parlor::app {

/// Locks a file that all windows change. Throws InputError if another one holds it for seconds.
[[nodiscard]] std::unique_ptr<FileLock> wait_for_file_lock(const std::filesystem::path& path);

}  // namespace parlor::app
