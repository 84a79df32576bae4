#include "engine/core/atomic_file.hpp"

#include <random>

namespace parlor {

AtomicFile::AtomicFile(const std::filesystem::path& target)
    : target_{target},
      real_target_{real_file(target)},
      temporary_{real_target_.parent_path() / fmt::format("{}{:08x}{}", temporary_prefix,
                                                          std::random_device{}(),
                                                          target.extension().string())} {
    std::error_code absent;
    if (const auto old = status(real_target_, absent); exists(old) && !is_regular_file(old)) {
        throw InputError{
            tr("cannot write {file}: it is not a regular file", {{"file", target.string()}})};
    }
}

AtomicFile::~AtomicFile() {
    std::error_code already_gone;
    std::filesystem::remove(temporary_, already_gone);
}

void AtomicFile::commit() const {
    std::error_code error;
    std::filesystem::rename(temporary_, real_target_, error);
    if (error) {
        throw write_error(target_, error);
    }
}

std::filesystem::path real_file(const std::filesystem::path& path) {
    std::error_code absent;
    const std::filesystem::path resolved = canonical(path, absent);
    return absent ? "." / path : resolved;
}

bool make_folder(const std::filesystem::path& folder) {
    std::error_code error;
    const bool is_new = create_directories(folder, error);
    if (error) {
        throw InputError{tr("cannot make the folder {folder}: {cause}",
                            {{"folder", folder.string()}, {"cause", error.message()}})};
    }
    return is_new;
}

InputError write_error(const std::filesystem::path& path, std::error_code cause) {
    return InputError{
        tr("cannot write {file}: {cause}", {{"file", path.string()}, {"cause", cause.message()}})};
}

}  // namespace parlor
