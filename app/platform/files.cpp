#include "app/platform/files.hpp"

#include <system_error>
#include <thread>

#include "app/platform/durable_file.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text_file.hpp"

namespace parlor::app {
namespace {

namespace fs = std::filesystem;

InputError read_error(const fs::path& path, std::string_view cause) {
    return InputError{
        tr("cannot read {file}: {cause}", {{"file", path.string()}, {"cause", cause}})};
}

/// The folder is locked and not the file, which each save replaces with another.
void wait_for_lock(const OpenFile& folder, const fs::path& path) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
    while (!folder.try_lock_whole()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw InputError{
                tr("cannot write {file}: another program has been saving there for a minute",
                   {{"file", path.string()}})};
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
}

/// Creating a name reserves it, even against another copy of the program.
bool try_to_reserve(const fs::path& path) {
    try {
        const OpenFile placeholder{path, OpenFile::Mode::Create};
        return true;
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::file_exists) {
            throw write_error(path, error.code());
        }
        return false;
    }
}

fs::path move_to_free_name(const fs::path& source, const fs::path& wanted) {
    fs::path path = unused_name(wanted);
    while (!try_to_reserve(path)) {
        path = unused_name(wanted);
    }
    try {
        replace_file(source, path);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(path, ignored);
        throw write_error(path, error.code());
    }
    return path;
}

}  // namespace

std::string read_file(const fs::path& path, std::uintmax_t max_megabytes) {
    try {
        // The size is asked of the open file and not of its name, which may pass to another file
        // at any moment.
        const OpenFile file{path, OpenFile::Mode::Read};
        const std::optional<std::uintmax_t> size = file.size();
        if (!size) {
            throw InputError{
                tr("cannot read {file}: it is not a regular file", {{"file", path.string()}})};
        }
        if (*size > max_megabytes << 20U) {
            throw InputError{tr("cannot read {file}: it is larger than {size} MB",
                                {{"file", path.string()}, {"size", max_megabytes}})};
        }
        return file.read(*size);
    } catch (const std::system_error& error) {
        throw read_error(path, error.code().message());
    }
}

std::string read_start_of_large_file(const fs::path& path, std::size_t megabytes,
                                     std::uintmax_t least_megabytes) {
    try {
        const OpenFile file{path, OpenFile::Mode::Read};
        return file.size() > least_megabytes << 20U ? file.read(megabytes << 20U) : "";
    } catch (const std::system_error& error) {
        throw read_error(path, error.code().message());
    }
}

std::string read_text_file(const fs::path& path, std::uintmax_t max_megabytes,
                           std::string_view encoding) {
    std::string bytes = read_file(path, max_megabytes);
    try {
        std::string text = decode(std::move(bytes), encoding).text;
        take_unreadable_parts(text);
        return text;
    } catch (const InputError& error) {
        throw read_error(path, error.what());
    }
}

bool has_contents(const fs::path& path) {
    std::error_code absent;
    return fs::file_size(path, absent) > 0 && !absent;
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code absent;
    // A file that is being replaced may be gone between the two looks at it.
    return !a.empty() && !b.empty() &&
           (real_file(a) == real_file(b) || fs::equivalent(a, b, absent));
}

fs::path with_suffix(fs::path path, std::string_view suffix) {
    return path.replace_filename(
        fmt::format("{}{}{}", path.stem().string(), suffix, path.extension().string()));
}

fs::path unused_name(const fs::path& wanted) {
    fs::path path = wanted;
    std::error_code unknown;
    for (int number = 2; fs::exists(fs::symlink_status(path, unknown)); ++number) {
        path = with_suffix(wanted, fmt::format("-{}", number));
    }
    return path;
}

void write_atomically(const fs::path& path, std::string_view contents) {
    const DurableFile file{path};
    file.write(contents);
    file.commit();
}

bool update_file(const fs::path& path, std::uintmax_t max_megabytes,
                 const std::function<std::string(const std::string&)>& change) {
    std::optional<OpenFile> folder;
    try {
        folder.emplace(real_file(path).parent_path(), OpenFile::Mode::Read);
    } catch (const std::system_error& error) {
        throw write_error(path, error.code());
    }
    wait_for_lock(*folder, path);
    remove_stale_temporaries_beside(path);
    const auto read = [&] { return has_contents(path) ? read_file(path, max_megabytes) : ""; };
    constexpr int most_tries = 20;
    for (int tries = 0; tries < most_tries; ++tries) {
        const std::string old = read();
        const std::string changed = change(old);
        if (changed == old) {
            return false;
        }
        if (changed.size() > max_megabytes << 20U) {
            throw InputError{tr("cannot write {file}: it would be larger than {size} MB",
                                {{"file", path.string()}, {"size", max_megabytes}})};
        }
        const DurableFile file{path};
        file.write(changed);
        // An editor takes no lock, so the file is looked at again at the last moment.
        std::error_code absent;
        const auto written = fs::last_write_time(path, absent);
        if (read() == old && fs::last_write_time(path, absent) == written) {
            file.commit();
            return true;
        }
    }
    throw InputError{
        tr("cannot write {file}: another program keeps changing it", {{"file", path.string()}})};
}

fs::path write_new_file(const fs::path& wanted, std::string_view contents) {
    const DurableFile file{unused_name(wanted)};
    file.write(contents);
    return move_to_free_name(file.temporary_path(), wanted);
}

fs::path set_aside(const fs::path& path) {
    return move_to_free_name(path, fs::path{path} += ".damaged");
}

}  // namespace parlor::app
