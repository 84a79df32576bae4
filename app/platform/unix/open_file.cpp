#include "app/platform/open_file.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace parlor::app {
namespace {

constexpr mode_t readable_and_writable = 0666;

int checked(int result) {
    if (result < 0) {
        throw std::system_error{errno, std::generic_category()};
    }
    return result;
}

/// Repeats a read or a write that a signal has interrupted, and returns its count of bytes.
template <typename Transfer>
std::size_t uninterrupted(const Transfer& transfer) {
    ssize_t count = transfer();
    while (count < 0 && errno == EINTR) {
        count = transfer();
    }
    checked(count < 0 ? -1 : 0);
    return static_cast<std::size_t>(count);
}

int open_flags(OpenFile::Mode mode) {
    if (mode == OpenFile::Mode::Read) {
        return O_RDONLY | O_NONBLOCK;
    }
    return O_WRONLY | O_CREAT | (mode == OpenFile::Mode::Create ? O_EXCL : 0);
}

}  // namespace

OpenFile::OpenFile(const std::filesystem::path& path, Mode mode)
    : handle_{checked(open(path.c_str(), open_flags(mode) | O_CLOEXEC, readable_and_writable))} {}

OpenFile::~OpenFile() {
    close(handle_);
}

std::optional<std::uintmax_t> OpenFile::size() const {
    struct stat status{};
    checked(fstat(handle_, &status));
    if (!S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    return static_cast<std::uintmax_t>(status.st_size);
}

std::string OpenFile::read(std::size_t most_bytes) const {
    std::string contents(most_bytes, '\0');
    for (std::size_t done = 0; done < contents.size();) {
        const std::size_t got =
            uninterrupted([&] { return ::read(handle_, &contents[done], contents.size() - done); });
        if (got == 0) {
            contents.resize(done);
        }
        done += got;
    }
    return contents;
}

void OpenFile::write_and_sync(std::string_view contents) const {
    while (!contents.empty()) {
        contents.remove_prefix(
            uninterrupted([&] { return write(handle_, contents.data(), contents.size()); }));
    }
    checked(fsync(handle_));
}

bool OpenFile::try_lock(std::uint32_t byte) const {
    struct flock range{};
    range.l_type = F_WRLCK;
    range.l_start = static_cast<off_t>(byte);
    range.l_len = 1;
    const int result = fcntl(handle_, F_OFD_SETLK, &range);
    if (result != 0 && (errno == EAGAIN || errno == EACCES)) {
        return false;
    }
    checked(result);
    return true;
}

bool OpenFile::try_lock_whole() const {
    return flock(handle_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void OpenFile::copy_access_from(const std::filesystem::path& path) const {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) {
        return;
    }
    // Only root may give a file away, but anyone may choose among their own groups.
    if (fchown(handle_, status.st_uid, status.st_gid) != 0) {
        std::ignore = fchown(handle_, static_cast<uid_t>(-1), status.st_gid);
    }
    fchmod(handle_, status.st_mode & static_cast<mode_t>(std::filesystem::perms::mask));
}

void replace_file(const std::filesystem::path& source, const std::filesystem::path& target) {
    checked(rename(source.c_str(), target.c_str()));
}

std::int64_t last_write_ticks(const std::filesystem::path& path) {
    std::error_code unknown;
    const auto time = last_write_time(path, unknown);
    return unknown ? INT64_MIN : static_cast<std::int64_t>(time.time_since_epoch().count());
}

std::FILE* open_temporary_file() {
    return std::tmpfile();
}

void require_writable(const std::filesystem::path& path) {
    checked(access(path.c_str(), W_OK));
}

}  // namespace parlor::app
