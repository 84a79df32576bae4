#include "engine/core/encoding.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <mutex>

#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "engine/core/charset.hpp"
#include "engine/core/text_file.hpp"

namespace parlor {
namespace {

using namespace std::string_view_literals;

/// `text` is not empty. Bytes that are not UTF-8 give the replacement character.
PlainCharacter first_character(std::string_view text) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const auto length =
        static_cast<std::int32_t>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
    std::int32_t size = 0;
    UChar32 code = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): the condition is inside ICU's macro.
    U8_NEXT_OR_FFFD(bytes, size, length, code);
    return {static_cast<char32_t>(code), static_cast<std::size_t>(size)};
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
    std::string text = decode(std::move(bytes)).text;
    take_unreadable_parts(text);
    return text;
}

std::vector<std::size_t> take_unreadable_parts(std::string& text) {
    std::vector<std::size_t> offsets;
    for (auto at = text.find(charset::unreadable); at != std::string::npos;
         at = text.find(charset::unreadable, at)) {
        text.replace(at, charset::unreadable.size(), "\uFFFD");
        offsets.push_back(at);
    }
    return offsets;
}

PlainCharacter first_plain_character(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size()) {
        const PlainCharacter next = first_character(text.substr(size));
        size += next.size;
        if (!is_invisible(next.code)) {
            return {as_typed(next.code), size};
        }
    }
    return {0, size};
}

std::size_t character_start(std::string_view text, std::size_t index) {
    if (index >= text.size()) {
        return text.size();
    }
    auto start = static_cast<std::int32_t>(index);
    U8_SET_CP_START(reinterpret_cast<const std::uint8_t*>(text.data()), 0, start);
    return static_cast<std::size_t>(start);
}

bool is_letter(char32_t code) {
    return u_isalpha(static_cast<UChar32>(code)) != 0;
}

std::string folded(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string decomposed;
    icu::StringByteSink<std::string> sink{&decomposed};
    icu::Normalizer2::getInstance(nullptr, "nfkc_cf", UNORM2_DECOMPOSE, status)
        ->normalizeUTF8(0, {text.data(), static_cast<std::int32_t>(text.size())}, sink, nullptr,
                        status);
    std::string bare;
    for (std::string_view rest = decomposed; !rest.empty();) {
        const PlainCharacter next = first_character(rest);
        if (u_charType(static_cast<UChar32>(next.code)) != U_NON_SPACING_MARK) {
            bare += rest.substr(0, next.size);
        }
        rest.remove_prefix(next.size);
    }
    return plain_text(bare);
}

std::string transliterated(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    // Making one takes long, and only one thread may use it at a time.
    static std::mutex in_use;
    const std::scoped_lock lock{in_use};
    static const icu::LocalPointer<icu::Transliterator> to_ascii{
        icu::Transliterator::createInstance(
            "[:^ASCII:]; Any-Latin; Latin-ASCII; [:^ASCII:] Any-Hex/Unicode", UTRANS_FORWARD,
            status)};
    auto wide = icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
    to_ascii->transliterate(wide);
    std::string ascii;
    return wide.toUTF8String(ascii);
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
