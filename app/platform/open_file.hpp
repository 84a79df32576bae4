#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// What the standard library cannot do with a file. Every failure here is a std::system_error.
namespace parlor::app {

class OpenFile {
public:
    enum class Mode : std::uint8_t {
        Read,    ///< Never waits, even for a pipe that has no writer.
        Create,  ///< Fails if the name is taken, even by another program a moment ago.
        Lock,    ///< Creates the file if need be.
    };

    OpenFile(const std::filesystem::path& path, Mode mode);
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile();

    /// Empty for anything but a regular file.
    [[nodiscard]] std::optional<std::uintmax_t> size() const;

    [[nodiscard]] std::string read(std::size_t most_bytes) const;

    /// Returns once the contents are on the disk itself.
    void write_and_sync(std::string_view contents) const;

    /// False if another OpenFile, in any program, has that byte. The lock ends with this object,
    /// or with the program however that ends.
    [[nodiscard]] bool try_lock(std::uint32_t byte) const;

    /// The same for the whole of a file or a folder. Where the file system has no such locks, it is
    /// always true, so that saving still works there.
    [[nodiscard]] bool try_lock_whole() const;

    /// Takes another file's permissions, and its owner and group, as far as the system allows.
    void copy_access_from(const std::filesystem::path& path) const;

private:
    /// A file descriptor, or on Windows a handle, of which only 32 bits count.
    int handle_;
    /// What `try_lock_whole` holds, where the system needs more than the file for that.
    mutable std::shared_ptr<void> lock_;
};

/// Renames a file over another. Windows refuses that for as long as any program is reading the
/// other, so there it goes on trying for two seconds.
void replace_file(const std::filesystem::path& source, const std::filesystem::path& target);

/// When a file was last written, in the system's finest unit, for comparing with other files. On
/// Windows the standard library gives only whole seconds.
[[nodiscard]] std::int64_t last_write_ticks(const std::filesystem::path& path);

/// A file that is deleted when it is closed. If it is null, `errno` says why.
[[nodiscard]] std::FILE* open_temporary_file();

/// Fails if the user may not write the file, which a rename would replace all the same.
void require_writable(const std::filesystem::path& path);

}  // namespace parlor::app
