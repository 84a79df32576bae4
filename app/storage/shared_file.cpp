#include "app/storage/shared_file.hpp"

#include <chrono>
#include <memory>
#include <thread>

#include "app/platform/file_lock.hpp"
#include "engine/core/error.hpp"

namespace parlor::app {
namespace {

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

}  // namespace

SharedFile::SharedFile(const std::filesystem::path& data_folder, std::string_view subfolder,
                       const GameKind& kind)
    : path_{data_folder.empty() ? data_folder : data_folder / subfolder / (kind.name() + ".json")} {
}

void SharedFile::load(const Parse& parse, const Warn& warn) const {
    StoredFile{path_}.load(parse, warn);
}

void SharedFile::update(const Parse& parse, const std::function<std::string()>& changed_text,
                        const Warn& warn) const {
    const auto lock = wait_for_file_lock(path_);
    StoredFile file{path_};
    file.load(parse, warn);
    file.store(changed_text());
}

}  // namespace parlor::app
