#include "app/storage/draft.hpp"

#include <random>
#include <system_error>

#include "engine/core/error.hpp"

namespace parlor::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".parlor-draft-";

template <typename Action>
void write_or_fail(const fs::path& name, const Action& action) {
    try {
        action();
    } catch (const std::system_error& error) {
        throw InputError{"cannot write {}: {}", name.string(), error.code().message()};
    }
}

}  // namespace

fs::path real_file(const fs::path& path) {
    std::error_code absent;
    const fs::path resolved = fs::canonical(path, absent);
    return absent ? fs::path{"."} / path : resolved;
}

// Renaming replaces a link, not what it points to.
Draft::Draft(const fs::path& target) : name_{target}, target_{real_file(target)} {
    std::error_code absent;
    const fs::file_status old = fs::status(target_, absent);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        throw InputError{"cannot write {}: it is not a regular file", name_.string()};
    }
    write_or_fail(name_, [&] {
        if (fs::exists(old)) {
            require_writable(target_);
        }
        // Another program's sweep may take the draft in the moment before it is locked.
        do {
            path_ = target_.parent_path() / fmt::format("{}{:08x}{}", draft_prefix,
                                                        std::random_device{}(),
                                                        name_.extension().string());
            file_.emplace(path_, OpenFile::Mode::Create);
        } while (!file_->try_lock_whole() || !fs::exists(path_));
    });
}

Draft::~Draft() {
    std::error_code already_gone;
    fs::remove(path_, already_gone);
}

void Draft::write(std::string_view contents) const {
    // Until it has the target's permissions, it must not show more than the target does.
    file_->copy_access_from(target_);
    write_or_fail(name_, [&] { file_->write_and_sync(contents); });
}

void Draft::publish() const {
    file_->copy_access_from(target_);
    write_or_fail(name_, [&] { fs::rename(path_, target_); });
}

void sweep_drafts_beside(const fs::path& file) {
    sweep_drafts(real_file(file).parent_path());
}

void sweep_drafts(const fs::path& folder) {
    std::error_code ignored;
    for (const auto& each : fs::directory_iterator{folder, ignored}) {
        if (!each.path().filename().string().starts_with(draft_prefix)) {
            continue;
        }
        try {
            if (const OpenFile draft{each.path(), OpenFile::Mode::Read}; draft.try_lock_whole()) {
                fs::remove(each.path(), ignored);
            }
        } catch (const std::system_error&) {
            // It is another person's, or has just been published.
        }
    }
}

}  // namespace parlor::app
