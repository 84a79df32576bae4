#include "app/storage/files.hpp"

#include <cerrno>
#include <random>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/core/error.hpp"

namespace parlor {
namespace {

namespace fs = std::filesystem;

constexpr mode_t readable_and_writable = 0666;
constexpr std::string_view draft_prefix = ".parlor-draft-";

[[noreturn]] void fail(std::string_view action, const fs::path& path, int code) {
    throw InputError{"cannot {} {}: {}", action, path.string(),
                     std::generic_category().message(code)};
}

/// Closes its descriptor, which is negative if the file could not be opened.
class OpenFile {
public:
    explicit OpenFile(int number) : number_{number} {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() {
        if (number_ >= 0) {
            close(number_);
        }
    }

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

/// Contents that are safely on disk under a hidden name, beside the file that they will become.
class Draft {
public:
    Draft(const fs::path& target, std::string_view contents)
        : path_{target.parent_path() /
                fmt::format("{}{:08x}", draft_prefix, std::random_device{}())} {
        const int file =
            open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, readable_and_writable);
        if (file < 0) {
            fail("write", target, errno);
        }
        const int error = write_all(file, contents) && fsync(file) == 0 ? 0 : errno;
        close(file);
        if (error != 0) {
            unlink(path_.c_str());
            fail("write", target, error);
        }
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { unlink(path_.c_str()); }

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    static bool write_all(int file, std::string_view rest) {
        while (!rest.empty()) {
            const ssize_t written = write(file, rest.data(), rest.size());
            if (written < 0 && errno != EINTR) {
                return false;
            }
            rest.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
        }
        return true;
    }

    fs::path path_;
};

fs::path move_to_free_name(const fs::path& source, const fs::path& wanted) {
    fs::path path = wanted;
    for (int number = 2;; ++number) {
        // Creating the name first reserves it, even against another copy of the program.
        const int file =
            open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, readable_and_writable);
        if (file >= 0) {
            close(file);
            break;
        }
        if (errno != EEXIST) {
            fail("write", path, errno);
        }
        path.replace_filename(
            fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
    }
    if (rename(source.c_str(), path.c_str()) != 0) {
        const int error = errno;
        unlink(path.c_str());
        fail("write", path, error);
    }
    return path;
}

}  // namespace

std::string read_file(const fs::path& path, std::uintmax_t max_megabytes) {
    // The size is asked of the open file and not of its name, which may pass to another file at
    // any moment. Without O_NONBLOCK, opening a pipe would wait for a writer.
    const OpenFile file{open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
    struct stat status {};
    if (file.number() < 0 || fstat(file.number(), &status) != 0) {
        fail("read", path, errno);
    }
    if (!S_ISREG(status.st_mode)) {
        throw InputError{"cannot read {}: it is not a regular file", path.string()};
    }
    if (static_cast<std::uintmax_t>(status.st_size) > max_megabytes << 20U) {
        throw InputError{"cannot read {}: it is larger than {} MB", path.string(), max_megabytes};
    }
    std::string contents(static_cast<std::size_t>(status.st_size), '\0');
    for (std::size_t done = 0; done < contents.size();) {
        const ssize_t got = read(file.number(), &contents[done], contents.size() - done);
        if (got == 0) {
            contents.resize(done);
        } else if (got < 0 && errno != EINTR) {
            fail("read", path, errno);
        }
        done += got < 0 ? 0 : static_cast<std::size_t>(got);
    }
    return contents;
}

void write_atomically(const fs::path& path, std::string_view contents) {
    // Renaming replaces a link, not what it points to, and forgets the old file's permissions.
    std::error_code missing;
    const fs::path resolved = fs::canonical(path, missing);
    const fs::path& target = missing ? path : resolved;
    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        throw InputError{"cannot write {}: it is not a regular file", path.string()};
    }
    if (exists && access(target.c_str(), W_OK) != 0) {
        fail("write", path, errno);
    }
    const Draft draft{target, contents};
    if (exists) {
        chmod(draft.path().c_str(), old.st_mode);
    }
    if (rename(draft.path().c_str(), target.c_str()) != 0) {
        fail("write", path, errno);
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

Claim::Claim(const fs::path& registry, std::string_view name)
    : descriptor_{open(registry.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, readable_and_writable)} {
    // Each name locks one byte of the file, so claims leave no lock files behind.
    struct flock byte {};
    byte.l_type = F_WRLCK;
    byte.l_start = static_cast<off_t>(std::hash<std::string_view>{}(name) % (1U << 30U));
    byte.l_len = 1;
    contested_ =
        fcntl(descriptor_, F_OFD_SETLK, &byte) != 0 && (errno == EAGAIN || errno == EACCES);
}

Claim::~Claim() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

}  // namespace parlor
