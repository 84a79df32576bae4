#include "app/console/printable.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace parlor::app {
namespace {

struct FirstCharacter {
    /// Negative if the bytes are not UTF-8.
    UChar32 code = 0;
    std::string_view bytes;
};

FirstCharacter first_character_of(std::string_view text) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const std::size_t length = std::min<std::size_t>(text.size(), U8_MAX_LENGTH);
    std::size_t end = 0;
    UChar32 code = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): the condition is inside ICU's macro.
    U8_NEXT(bytes, end, length, code);
    return {code, text.substr(0, end)};
}

/// Whether it moves the cursor, starts an escape code, or changes the order of the text after it.
bool controls_a_terminal(UChar32 code) {
    const auto type = u_charType(code);
    return type == U_CONTROL_CHAR || type == U_LINE_SEPARATOR || type == U_PARAGRAPH_SEPARATOR ||
           u_hasBinaryProperty(code, UCHAR_BIDI_CONTROL) != 0;
}

}  // namespace

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const auto [code, bytes] = first_character_of(text);
        if (code < ' ') {
            for (const char byte : bytes) {
                shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
            }
        } else if (controls_a_terminal(code)) {
            shown += fmt::format("\\u{:04x}", code);
        } else {
            shown += bytes;
        }
        text.remove_prefix(bytes.size());
    }
    return shown;
}

}  // namespace parlor::app
