#include "app/platform/durable_file.hpp"

#include <system_error>
#include <utility>

namespace parlor::app {

DurableFile::DurableFile(std::filesystem::path target) : target_{std::move(target)} {
    try {
        // Another program may remove the file as stale in the moment before it is locked.
        do {
            replacement_.emplace(target_);
            if (std::error_code absent; exists(target_, absent)) {
                require_writable(target_);
            }
            temporary_.emplace(temporary_path(), OpenFile::Mode::Create);
        } while (!temporary_->try_lock_whole() || !exists(temporary_path()));
    } catch (const std::system_error& error) {
        throw write_error(target_, error.code());
    }
}

void DurableFile::write(std::string_view contents) const {
    // The permissions come first, or others could read what the target hides from them.
    temporary_->copy_access_from(target_);
    try {
        temporary_->write_and_sync(contents);
    } catch (const std::system_error& error) {
        throw write_error(target_, error.code());
    }
}

void DurableFile::commit() const {
    temporary_->copy_access_from(target_);
    try {
        replace_file(temporary_path(), replacement_->real_target());
    } catch (const std::system_error& error) {
        throw write_error(target_, error.code());
    }
}

void remove_stale_temporaries(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const auto& each : std::filesystem::directory_iterator{folder, ignored}) {
        if (!each.path().filename().string().starts_with(AtomicFile::temporary_prefix)) {
            continue;
        }
        try {
            if (const OpenFile file{each.path(), OpenFile::Mode::Read}; file.try_lock_whole()) {
                std::filesystem::remove(each.path(), ignored);
            }
        } catch (const std::system_error&) {
            // It is another person's, or has just been committed.
        }
    }
}

void remove_stale_temporaries_beside(const std::filesystem::path& file) {
    remove_stale_temporaries(real_file(file).parent_path());
}

}  // namespace parlor::app
