#include "app/storage/files.hpp"

#include <random>
#include <system_error>

#include "engine/core/error.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".parlor-draft-";

[[noreturn]] void fail(std::string_view action, const fs::path& path, std::error_code code) {
    throw InputError{"cannot {} {}: {}", action, path.string(), code.message()};
}

void remove_if_possible(const fs::path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

/// Contents that are safely on disk under a hidden name, beside the file that they will become.
class Draft {
public:
    Draft(const fs::path& target, std::string_view contents)
        : path_{target.parent_path() /
                fmt::format("{}{:08x}", draft_prefix, std::random_device{}())} {
        try {
            OpenFile{path_, OpenFile::Mode::Create}.write_and_sync(contents);
        } catch (const std::system_error& error) {
            if (error.code() != std::errc::file_exists) {
                remove_if_possible(path_);
            }
            fail("write", target, error.code());
        }
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { remove_if_possible(path_); }

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

/// Creating a name reserves it, even against another copy of the program.
bool try_to_reserve(const fs::path& path) {
    try {
        const OpenFile placeholder{path, OpenFile::Mode::Create};
        return true;
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::file_exists) {
            fail("write", path, error.code());
        }
        return false;
    }
}

fs::path move_to_free_name(const fs::path& source, const fs::path& wanted) {
    fs::path path = wanted;
    for (int number = 2; !try_to_reserve(path); ++number) {
        path.replace_filename(
            fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
    }
    std::error_code error;
    fs::rename(source, path, error);
    if (error) {
        remove_if_possible(path);
        fail("write", path, error);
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
            throw InputError{"cannot read {}: it is not a regular file", path.string()};
        }
        if (*size > max_megabytes << 20U) {
            throw InputError{"cannot read {}: it is larger than {} MB", path.string(),
                             max_megabytes};
        }
        return file.read(*size);
    } catch (const std::system_error& error) {
        fail("read", path, error.code());
    }
}

void write_atomically(const fs::path& path, std::string_view contents) {
    // Renaming replaces a link, not what it points to, and forgets the old file's permissions.
    std::error_code ignored;
    const fs::path resolved = fs::canonical(path, ignored);
    const fs::path& target = resolved.empty() ? path : resolved;
    const fs::file_status old = fs::status(target, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        throw InputError{"cannot write {}: it is not a regular file", path.string()};
    }
    try {
        if (fs::exists(old)) {
            require_writable(target);
        }
        const Draft draft{target, contents};
        if (fs::exists(old)) {
            fs::permissions(draft.path(), old.permissions(), ignored);
        }
        fs::rename(draft.path(), target);
    } catch (const std::system_error& error) {
        fail("write", path, error.code());
    }
}

fs::path write_new_file(const fs::path& wanted, std::string_view contents) {
    return move_to_free_name(Draft{wanted, contents}.path(), wanted);
}

void sweep_drafts(const fs::path& folder) {
    // A fresh one may belong to another window, which is writing it now.
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours{1};
    std::error_code ignored;
    for (const auto& file : fs::directory_iterator{folder, ignored}) {
        if (file.path().filename().string().starts_with(draft_prefix) &&
            file.last_write_time(ignored) < long_ago) {
            fs::remove(file.path(), ignored);
        }
    }
}

fs::path set_aside(const fs::path& path) {
    return move_to_free_name(path, fs::path{path} += ".damaged");
}

Claim::Claim(const fs::path& registry, std::string_view name) {
    // Each name locks one byte of the file, so claims leave no lock files behind.
    const auto byte = static_cast<std::uint32_t>(std::hash<std::string_view>{}(name) % (1U << 30U));
    try {
        contested_ = !registry_.emplace(registry, OpenFile::Mode::Lock).try_lock(byte);
    } catch (const std::system_error&) {
        // Where there are no locks, as in a read-only folder, play goes on without them.
    }
}

}  // namespace parlor
