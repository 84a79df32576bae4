#include "engine/core/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <memory>

#include <iconv.h>

#include "engine/core/error.hpp"

namespace parlor {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\uFEFF";
constexpr std::string_view replacement_character = "\uFFFD";
/// How much of a file is looked at to tell its kind.
constexpr std::size_t sample_size = 1024;

struct Encoding {
    const char* name;
    std::size_t unit;
    std::string_view mark;
};

/// One UTF-32 mark begins with a UTF-16 one, so those come first.
constexpr std::array wide_encodings{
    Encoding{"UTF-32LE", 4, "\xFF\xFE\0\0"sv}, Encoding{"UTF-32BE", 4, "\0\0\xFE\xFF"sv},
    Encoding{"UTF-16LE", 2, "\xFF\xFE"}, Encoding{"UTF-16BE", 2, "\xFE\xFF"}};
constexpr Encoding windows_1252{"WINDOWS-1252", 1, ""};

std::string converted_to_utf8(std::string bytes, const Encoding& encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding.name);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw InputError{"this system cannot read {} text", encoding.name};
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter{opened, iconv_close};
    std::string text;
    std::array<char, 4096> buffer{};
    char* input = bytes.data();
    for (std::size_t left = bytes.size(); left >= encoding.unit;) {
        char* output = buffer.data();
        std::size_t room = buffer.size();
        const bool is_stuck =
            iconv(converter.get(), &input, &left, &output, &room) == SIZE_MAX && errno != E2BIG;
        text.append(buffer.data(), output);
        if (is_stuck && left >= encoding.unit) {
            text += replacement_character;
            input += encoding.unit;
            left -= encoding.unit;
        }
    }
    return text;
}

const Encoding* wide_encoding_of(std::string_view bytes) {
    for (const Encoding& encoding : wide_encodings) {
        if (bytes.starts_with(encoding.mark)) {
            return &encoding;
        }
    }
    // With no mark, UTF-16 shows by the zero half of each ASCII character.
    const std::size_t units = std::min(bytes.size(), sample_size) / 2;
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
        little += bytes[2 * unit] != 0 && bytes[2 * unit + 1] == 0 ? 1U : 0U;
        big += bytes[2 * unit] == 0 && bytes[2 * unit + 1] != 0 ? 1U : 0U;
    }
    if (2 * std::max(little, big) <= units) {
        return nullptr;
    }
    return &wide_encodings.at(little > big ? 2 : 3);
}

/// Its size is 0 if the text, which is not empty, does not begin with valid UTF-8.
PlainCharacter first_utf8_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size == 0) {
        return {lead, 1};
    }
    if (size < 2 || size > 4 || size > text.size()) {
        return {};
    }
    char32_t code = lead & (0x7FU >> size);
    for (const char next : text.substr(1, size - 1)) {
        if ((static_cast<unsigned char>(next) & 0xC0U) != 0x80U) {
            return {};
        }
        code = code << 6U | (static_cast<unsigned char>(next) & 0x3FU);
    }
    constexpr std::array<char32_t, 5> least_of_size{0, 0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < least_of_size.at(size) || code > 0x10FFFF || is_surrogate) {
        return {};
    }
    return {code, size};
}

std::size_t valid_utf8_length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        const bool is_ascii = static_cast<unsigned char>(text[length]) < 0x80;
        const std::size_t size = is_ascii ? 1 : first_utf8_character(text.substr(length)).size;
        if (size == 0) {
            break;
        }
        length += size;
    }
    return length;
}

/// Byte by byte, because a collection is often several people's files joined together.
std::string with_stray_bytes_decoded(std::string bytes) {
    if (valid_utf8_length(bytes) == bytes.size()) {
        return bytes;
    }
    std::array<std::string, 256> decoded;
    std::string text;
    text.reserve(bytes.size() + bytes.size() / 8);
    for (std::string_view rest = bytes;; rest.remove_prefix(1)) {
        const std::size_t valid = valid_utf8_length(rest);
        text += rest.substr(0, valid);
        rest.remove_prefix(valid);
        if (rest.empty()) {
            return text;
        }
        std::string& character = decoded.at(static_cast<unsigned char>(rest.front()));
        if (character.empty()) {
            character = converted_to_utf8({rest.front()}, windows_1252);
        }
        text += character;
    }
}

void unify_line_ends(std::string& text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t next = kept; next < text.size(); ++next) {
        if (text[next] != '\r') {
            text[kept++] = text[next];
            continue;
        }
        // A file converted to CRLF twice has CR CR LF.
        const std::string_view rest = std::string_view{text}.substr(next + 1);
        if (!rest.starts_with('\n') && !rest.starts_with("\r\n")) {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
}

void require_plain_text(std::string_view text) {
    if (text.starts_with("{\\rtf") || text.starts_with("PK\3\4") || text.starts_with("%PDF-") ||
        text.starts_with("\xD0\xCF\x11\xE0")) {
        throw InputError{"it is a formatted document or an archive; save it as plain text"};
    }
    // Text may have a stray control code, but an eighth of random bytes are such codes.
    const std::string_view sample = text.substr(0, sample_size);
    const auto is_control_code = [](char c) {
        return static_cast<unsigned char>(c) < ' ' && (c < '\t' || c > '\r');
    };
    if (20 * static_cast<std::size_t>(std::ranges::count_if(sample, is_control_code)) >
        sample.size()) {
        throw InputError{"it is not text"};
    }
}

/// Soft hyphens, joiners, and marks of writing direction.
bool is_invisible(char32_t code) {
    return U"\u00AD\u200B\u200C\u200D\u2060\uFEFF"sv.find(code) != std::u32string_view::npos ||
           code == 0x200E || code == 0x200F || (code >= 0x202A && code <= 0x202E);
}

char32_t as_typed(char32_t code) {
    struct Lookalikes {
        char32_t typed;
        std::u32string_view shown;
    };
    static constexpr std::array lookalikes{
        Lookalikes{'-', U"\u2010\u2011\u2012\u2013\u2014\u2015\u2212"},
        Lookalikes{' ',
                   U"\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u3000"},
        Lookalikes{'\n', U"\u0085\u2028\u2029"},
        Lookalikes{'"', U"\u201C\u201D\u201E\u201F\u2033\u00AB\u00BB"},
        Lookalikes{'\'', U"\u2018\u2019\u201A\u2032"},
        Lookalikes{'x', U"\u00D7\u2715\u0445"},
        Lookalikes{'.', U"\u2026"},
        Lookalikes{'/', U"\u2044"}};
    for (const Lookalikes& each : lookalikes) {
        if (each.shown.find(code) != std::u32string_view::npos) {
            return each.typed;
        }
    }
    const bool is_full_width = code >= U'\uFF01' && code <= U'\uFF5E';
    return is_full_width ? code - U'\uFF01' + '!' : code;
}

}  // namespace

std::string decode_text(std::string bytes) {
    if (const Encoding* const wide = wide_encoding_of(bytes)) {
        bytes = converted_to_utf8(std::move(bytes), *wide);
    }
    if (bytes.starts_with(utf8_mark)) {
        bytes.erase(0, utf8_mark.size());
    }
    // Old programs pad a file with zeros, or end it with Ctrl+Z.
    bytes.erase(bytes.find_last_not_of("\0\x1A"sv) + 1);
    require_plain_text(bytes);
    unify_line_ends(bytes);
    return with_stray_bytes_decoded(std::move(bytes));
}

PlainCharacter first_plain_character(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size()) {
        const PlainCharacter next = first_utf8_character(text.substr(size));
        if (next.size == 0) {
            return {U'\uFFFD', size + 1};
        }
        size += next.size;
        if (!is_invisible(next.code)) {
            return {as_typed(next.code), size};
        }
    }
    return {0, size};
}

std::string plain_text(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const PlainCharacter next = first_plain_character(text);
        if (next.code >= 0x80) {
            plain += text.substr(0, next.size);
        } else if (next.code != 0) {
            plain += static_cast<char>(next.code);
        }
        text.remove_prefix(next.size);
    }
    return plain;
}

}  // namespace parlor
