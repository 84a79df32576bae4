#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Text as editors and word processors save it.
namespace parlor {

/// Valid UTF-8 with LF line ends and no byte-order mark. Reads UTF-8, UTF-16 and UTF-32, and takes
/// any byte that is not UTF-8 as Windows-1252. Throws InputError if the bytes are not plain text.
[[nodiscard]] std::string decode_text(std::string bytes);

/// A character as it was typed, before a word processor made it a fine dash, space or quote.
struct PlainCharacter {
    char32_t code = 0;
    /// The bytes that it takes, with any invisible characters before it.
    std::size_t size = 0;
};

/// The first visible character of some UTF-8. If there is none, its code is 0.
[[nodiscard]] PlainCharacter first_plain_character(std::string_view text);

/// The text with every character that stands for an ASCII one replaced by it.
[[nodiscard]] std::string plain_text(std::string_view text);

}  // namespace parlor
