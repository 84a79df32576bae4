#pragma once

#include <optional>
#include <string>
#include <string_view>

// The part of a message that a program reads: "[PARLOR1:" and hexadecimal digits up to a "]". The
// digits are one zstd frame with a checksum. docs/files.md describes it.
namespace parlor::app {

inline constexpr int message_version = 1;
inline constexpr std::size_t max_code_digits = 16'000;
inline constexpr std::size_t max_message_bytes = 64'000;

/// In lines short enough for mail. Throws InputError past the limits.
[[nodiscard]] std::string to_code(std::string_view contents);

/// What the code in a text holds, however a mail program has quoted and wrapped it. Of several
/// codes, the least quoted is read. Empty if the text has none. Throws an InputError that names the
/// cause if the code cannot be read.
[[nodiscard]] std::optional<std::string> read_code(std::string_view text);

}  // namespace parlor::app
