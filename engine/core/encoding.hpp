#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Text as editors and word processors save it.
namespace parlor {

/// The text that `decode` finds, with the replacement character for whatever cannot be read. Throws
/// InputError if the bytes are not plain text.
[[nodiscard]] std::string decode_text(std::string bytes);

/// Puts the replacement character wherever `decode` could not read, and returns those offsets.
std::vector<std::size_t> take_unreadable_parts(std::string& text);

/// Word processors replace a typed hyphen, space or quote with a special one, such as an en dash.
/// This is the ordinary character that was typed.
struct PlainCharacter {
    char32_t code = 0;
    /// The bytes that it takes, with any invisible characters before it.
    std::size_t size = 0;
};

/// The first visible character of some UTF-8. If there is none, its code is 0.
[[nodiscard]] PlainCharacter first_plain_character(std::string_view text);

/// The text with every character that stands for an ASCII one replaced by it.
[[nodiscard]] std::string plain_text(std::string_view text);

/// The start of the UTF-8 character that has the byte at `index`, or else the end of the text.
[[nodiscard]] std::size_t character_start(std::string_view text, std::size_t index);

/// In any script.
[[nodiscard]] bool is_letter(char32_t code);

/// Without case or accents, for a search: "Émile" gives "emile".
[[nodiscard]] std::string folded(std::string_view text);

/// In ASCII alone: "Пётр" gives "Petr".
[[nodiscard]] std::string transliterated(std::string_view text);

}  // namespace parlor
