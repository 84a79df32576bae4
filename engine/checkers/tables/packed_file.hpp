#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

// What the two kinds of table file share. Every failure is an InputError that names the file.
namespace parlor::checkers::endgame {

[[noreturn]] void refuse_table(const std::filesystem::path& path, std::string_view cause);

[[nodiscard]] std::uintmax_t table_file_size(const std::filesystem::path& path);

/// The contents of a Zstandard frame from the file at `path`, which may have `most` bytes.
[[nodiscard]] std::string unpacked(const std::filesystem::path& path, std::string_view frame,
                                   std::size_t most);

void make_table_folder(const std::filesystem::path& folder);
/// The file appears whole or not at all. Its folder is made if it is missing.
void write_table_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace parlor::checkers::endgame
