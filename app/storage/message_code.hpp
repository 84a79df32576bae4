#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.hpp"

// The part of a message that a program reads: "[PARLOR1:" and hexadecimal digits up to a "]". The
// digits are one zstd frame with a checksum. docs/files.md describes it.
namespace parlor::app {

inline constexpr int message_version = 1;
inline constexpr std::size_t max_code_digits = 16'000;
inline constexpr std::size_t max_message_bytes = 64'000;

[[nodiscard]] InputError too_long_for_a_message();

/// In lines short enough for mail. Throws InputError past the limits.
[[nodiscard]] std::string to_code(std::string_view contents);

/// What a person has typed as the address of a site, as a link can begin. It is empty if that
/// cannot be an address.
[[nodiscard]] std::string web_address(std::string_view typed);

/// A link to a `web_address` with a code in its fragment, which a browser sends to no server.
[[nodiscard]] std::string link_with_code(std::string_view address, std::string_view code);

/// What the code or the link in a text holds, however a mail program has quoted and wrapped it. Of
/// several codes, the first and the last of the least quoted are read, since either may be the
/// newest. Throws an InputError that names the cause if one of those cannot be read.
[[nodiscard]] std::vector<std::string> read_codes(std::string_view text);

}  // namespace parlor::app
