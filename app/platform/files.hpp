#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

// Every failure here is an InputError that names the file and the cause.
namespace parlor::app {

/// Refuses anything but a regular file of at most `max_megabytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path,
                                    std::uintmax_t max_megabytes);

/// The first megabytes of a file that has more than `least_megabytes`, and otherwise nothing.
[[nodiscard]] std::string read_start_of_large_file(const std::filesystem::path& path,
                                                   std::size_t megabytes,
                                                   std::uintmax_t least_megabytes);

/// Like `read_file`, decoded. With no `encoding`, that is detected.
[[nodiscard]] std::string read_text_file(const std::filesystem::path& path,
                                         std::uintmax_t max_megabytes,
                                         std::string_view encoding = {});

[[nodiscard]] bool has_contents(const std::filesystem::path& path);
[[nodiscard]] bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);
/// "games-copy.pdn" from "games.pdn" and "-copy".
[[nodiscard]] std::filesystem::path with_suffix(std::filesystem::path path,
                                                std::string_view suffix);
/// `wanted`, or if that exists "name-2.ext", "name-3.ext"...
[[nodiscard]] std::filesystem::path unused_name(const std::filesystem::path& wanted);

/// Whatever happens meanwhile, the file holds all of its old contents or all of the new.
void write_atomically(const std::filesystem::path& path, std::string_view contents);

/// Replaces a file's bytes, which are empty if it is not there, with what `change` makes of them.
/// Other copies of Parlor wait meanwhile. If any other program changes the file, `change` is called
/// again with the new bytes. Returns whether there was anything to change.
bool update_file(const std::filesystem::path& path, std::uintmax_t max_megabytes,
                 const std::function<std::string(const std::string&)>& change);

/// Writes under the `unused_name`, and returns that.
std::filesystem::path write_new_file(const std::filesystem::path& wanted,
                                     std::string_view contents);

/// Renames a file that cannot be read, so that nothing will overwrite it. Returns its new path.
std::filesystem::path set_aside(const std::filesystem::path& path);

}  // namespace parlor::app
