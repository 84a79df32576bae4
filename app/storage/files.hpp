#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "app/system/open_file.hpp"

// Every failure here is an InputError that names the file and the cause.
namespace parlor {

/// Refuses anything but a regular file of at most `max_megabytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path,
                                    std::uintmax_t max_megabytes);

/// Whatever happens meanwhile, the file holds all of its old contents or all of the new.
void write_atomically(const std::filesystem::path& path, std::string_view contents);

/// Writes `wanted`, or if that exists "name-2.ext", "name-3.ext"... Returns the path it used.
std::filesystem::path write_new_file(const std::filesystem::path& wanted,
                                     std::string_view contents);

/// Removes the half-written drafts that a killed program has left in a folder.
void sweep_drafts(const std::filesystem::path& folder);

/// Renames a file that cannot be read, so that nothing will overwrite it. Returns its new path.
std::filesystem::path set_aside(const std::filesystem::path& path);

/// An exclusive claim on a name among all running copies of the program, held while this lives.
/// The system gives it up if the program is killed.
class Claim {
public:
    /// `registry` is an empty file that all claimants share.
    Claim(const std::filesystem::path& registry, std::string_view name);

    /// Whether someone else had the name first.
    [[nodiscard]] bool is_contested() const { return contested_; }

private:
    std::optional<OpenFile> registry_;
    bool contested_ = false;
};

}  // namespace parlor
