#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"

// The text in a file's bytes, and changes to that text which leave the other bytes alone.
namespace parlor {

struct DecodedText {
    /// Valid UTF-8, with LF line ends and no byte-order mark. `charset::unreadable` stands for each
    /// part that is not in the file's encoding.
    std::string text;
    /// The usual name of that encoding.
    std::string encoding;
};

/// With no `encoding`, ICU detects it, and a line that is valid UTF-8 is read as that, because a
/// collection is often several people's files joined together. Throws InputError if the bytes are
/// not plain text, or the encoding is unknown.
[[nodiscard]] DecodedText decode(std::string bytes, std::string_view encoding = {});

/// Puts `text` in the place of the decoded text from `begin` to `end`.
struct TextEdit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// The new text cannot be stored in the file's encoding.
class UnfitTextError : public InputError {
public:
    using InputError::InputError;
};

/// The bytes with the edit made in their own encoding and line ends, and all others as they were.
/// `encoding` is what `decode` was given. Throws UnfitTextError.
[[nodiscard]] std::string spliced(std::string_view bytes, const TextEdit& edit,
                                  std::string_view encoding = {});

}  // namespace parlor
