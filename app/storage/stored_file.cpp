#include "app/storage/stored_file.hpp"

#include "app/platform/files.hpp"
#include "app/storage/json.hpp"
#include "engine/core/atomic_file.hpp"
#include "engine/core/encoding.hpp"

namespace parlor::app {

bool StoredFile::load(const std::function<void(std::string_view)>& parse, const Warn& warn) {
    if (std::error_code ignored; !std::filesystem::exists(path_, ignored)) {
        return false;
    }
    try {
        std::string bytes = read_file(path_, max_stored_megabytes);
        try {
            parse(decode_text(std::move(bytes)));
            return true;
        } catch (const NewerFormatError& error) {
            throw InputError{tr("cannot use {file}: {cause}",
                                {{"file", path_.string()}, {"cause", error.what()}})};
        } catch (const InputError& error) {
            warn(tr("a damaged file was set aside as {file}: {cause}",
                    {{"file", set_aside(path_).string()}, {"cause", error.what()}}));
        }
    } catch (const InputError& error) {
        is_protected_ = true;
        warn(error.what());
    }
    return false;
}

void StoredFile::store(std::string_view contents) const {
    if (path_.empty()) {
        throw InputError{tr("games and settings cannot be kept, because HOME is not set")};
    }
    if (is_protected_) {
        return;
    }
    make_folder(path_.parent_path());
    write_atomically(path_, contents);
}

}  // namespace parlor::app
