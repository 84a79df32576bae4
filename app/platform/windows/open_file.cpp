#include "app/platform/open_file.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>

#include "app/platform/windows/handle.hpp"

namespace parlor::app {
namespace {

/// One read or write takes no more.
constexpr std::size_t largest_transfer = 1U << 30U;

HANDLE open_handle(const std::filesystem::path& path, OpenFile::Mode mode) {
    const bool reads = mode == OpenFile::Mode::Read;
    const DWORD creation = mode == OpenFile::Mode::Create ? CREATE_NEW : OPEN_ALWAYS;
    // The last flag lets a folder be opened too.
    HANDLE handle =
        CreateFileW(path.c_str(), reads ? GENERIC_READ : GENERIC_WRITE,
                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    reads ? OPEN_EXISTING : creation,
                    reads ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL, nullptr);
    require_success(handle != INVALID_HANDLE_VALUE);
    return handle;
}

}  // namespace

OpenFile::OpenFile(const std::filesystem::path& path, Mode mode)
    : handle_{HandleToLong(open_handle(path, mode))} {}

OpenFile::~OpenFile() {
    CloseHandle(LongToHandle(handle_));
}

std::optional<std::uintmax_t> OpenFile::size() const {
    if (GetFileType(LongToHandle(handle_)) != FILE_TYPE_DISK) {
        return std::nullopt;
    }
    BY_HANDLE_FILE_INFORMATION file{};
    require_success(GetFileInformationByHandle(LongToHandle(handle_), &file) != 0);
    if ((file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        return std::nullopt;
    }
    return std::uintmax_t{file.nFileSizeHigh} << 32U | file.nFileSizeLow;
}

std::string OpenFile::read(std::size_t most_bytes) const {
    std::string contents(most_bytes, '\0');
    for (std::size_t done = 0; done < contents.size();) {
        const auto wanted = static_cast<DWORD>(std::min(contents.size() - done, largest_transfer));
        DWORD got = 0;
        require_success(ReadFile(LongToHandle(handle_), &contents[done], wanted, &got, nullptr) !=
                        0);
        if (got == 0) {
            contents.resize(done);
        }
        done += got;
    }
    return contents;
}

void OpenFile::write_and_sync(std::string_view contents) const {
    for (DWORD written = 0; !contents.empty(); contents.remove_prefix(written)) {
        const auto count = static_cast<DWORD>(std::min(contents.size(), largest_transfer));
        require_success(
            WriteFile(LongToHandle(handle_), contents.data(), count, &written, nullptr) != 0);
    }
    require_success(FlushFileBuffers(LongToHandle(handle_)) != 0);
}

bool OpenFile::try_lock(std::uint32_t byte) const {
    const bool is_locked = LockFile(LongToHandle(handle_), byte, 0, 1, 0) != 0;
    require_success(is_locked || GetLastError() == ERROR_LOCK_VIOLATION);
    return is_locked;
}

// Windows cannot lock a folder, and its lock on a file would keep readers out. So the lock is a
// named object, which lasts for as long as a program holds it.
bool OpenFile::try_lock_whole() const {
    BY_HANDLE_FILE_INFORMATION file{};
    if (lock_ || GetFileInformationByHandle(LongToHandle(handle_), &file) == 0) {
        return true;
    }
    const std::string name =
        fmt::format("Global\\parlor-lock-{:x}-{:x}-{:x}", file.dwVolumeSerialNumber,
                    file.nFileIndexHigh, file.nFileIndexLow);
    Handle lock{CreateEventA(nullptr, FALSE, FALSE, name.c_str())};
    // Another person's object cannot even be opened.
    if (GetLastError() == (lock ? ERROR_ALREADY_EXISTS : ERROR_ACCESS_DENIED)) {
        return false;
    }
    lock_ = std::move(lock);
    return true;
}

// A new file takes its permissions from its folder, as nearly every file on Windows does.
void OpenFile::copy_access_from(const std::filesystem::path& /*path*/) const {}

void replace_file(const std::filesystem::path& source, const std::filesystem::path& target) {
    constexpr DWORD pause_milliseconds = 20;
    for (int tries_left = 100; MoveFileExW(source.c_str(), target.c_str(),
                                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         --tries_left) {
        require_success(tries_left > 0 && (GetLastError() == ERROR_ACCESS_DENIED ||
                                           GetLastError() == ERROR_SHARING_VIOLATION));
        Sleep(pause_milliseconds);
    }
}

std::int64_t last_write_ticks(const std::filesystem::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA file{};
    GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file);
    return std::int64_t{file.ftLastWriteTime.dwHighDateTime} << 32U |
           file.ftLastWriteTime.dwLowDateTime;
}

// `tmpfile` would use the root of the drive, where only an administrator may write.
std::FILE* open_temporary_file() {
    const std::string name = fmt::format("parlor-{:08x}.tmp", std::random_device{}());
    return _wfopen((std::filesystem::temp_directory_path() / name).c_str(), L"w+bD");
}

void require_writable(const std::filesystem::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    require_success(attributes != INVALID_FILE_ATTRIBUTES);
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) {
        throw std::system_error{std::make_error_code(std::errc::permission_denied)};
    }
}

}  // namespace parlor::app
