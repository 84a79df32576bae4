#include "engine/core/charset.hpp"

#include <algorithm>
#include <array>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::charset {
namespace {

using Converter = icu::LocalUConverterPointer;

Converter open_converter(std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    Converter converter{name.empty() ? nullptr : ucnv_open(std::string{name}.c_str(), &status)};
    if (converter.getAlias() == nullptr) {
        throw InputError{
            tr("{encoding} is not a known encoding; try UTF-8, windows-1252 or windows-1251",
               {{"encoding", in_quotes(name)}})};
    }
    return converter;
}

/// Returns false if `to` has stopped at a character that it lacks.
bool append_converted(std::string& output, std::string_view input, UConverter* from,
                      UConverter* to) {
    std::array<char, 8192> buffer{};
    std::array<UChar, 1024> pivot{};
    UChar* pivot_read = pivot.data();
    UChar* pivot_written = pivot.data();
    const char* next = input.data();
    UErrorCode status = input.empty() ? U_ZERO_ERROR : U_BUFFER_OVERFLOW_ERROR;
    while (status == U_BUFFER_OVERFLOW_ERROR) {
        status = U_ZERO_ERROR;
        char* written = buffer.data();
        ucnv_convertEx(to, from, &written, buffer.data() + buffer.size(), &next,
                       input.data() + input.size(), pivot.data(), &pivot_read, &pivot_written,
                       pivot.data() + pivot.size(), 0, 1, &status);
        output.append(buffer.data(), written);
    }
    return status <= U_ZERO_ERROR;
}

void mark_unreadable(const void* /*context*/, UConverterToUnicodeArgs* arguments,
                     const char* /*bytes*/, std::int32_t /*length*/,
                     UConverterCallbackReason reason, UErrorCode* status) {
    if (reason <= UCNV_IRREGULAR) {
        constexpr UChar mark = 0xFFFF;
        *status = U_ZERO_ERROR;
        ucnv_cbToUWriteUChars(arguments, &mark, 1, 0, status);
    }
}

}  // namespace

std::string usual_name(std::string_view name) {
    const Converter converter = open_converter(name);
    constexpr std::array stateless{UCNV_SBCS,           UCNV_MBCS,
                                   UCNV_UTF8,           UCNV_LATIN_1,
                                   UCNV_UTF16,          UCNV_UTF16_LittleEndian,
                                   UCNV_UTF32,          UCNV_UTF16_BigEndian,
                                   UCNV_US_ASCII,       UCNV_UTF32_LittleEndian,
                                   UCNV_UTF32_BigEndian};
    if (std::ranges::count(stateless, ucnv_getType(converter.getAlias())) == 0) {
        throw InputError{tr("Parlor cannot edit text in {encoding}; convert the file to UTF-8",
                            {{"encoding", in_quotes(name)}})};
    }
    UErrorCode status = U_ZERO_ERROR;
    const char* const own_name = ucnv_getName(converter.getAlias(), &status);
    for (const char* const standard : {"MIME", "IANA"}) {
        if (const char* const usual = ucnv_getStandardName(own_name, standard, &status)) {
            return usual;
        }
    }
    return std::string{name};
}

bool is_ascii(std::string_view bytes) {
    // With no early exit, the compiler takes many bytes at a time.
    char all_bits = 0;
    for (const char c : bytes) {
        all_bits |= c;
    }
    return (all_bits & 0x80) == 0;
}

bool is_utf8(std::string_view bytes) {
    if (is_ascii(bytes)) {
        return true;
    }
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<std::int32_t>(bytes.size()),
                  &status);
    return status != U_INVALID_CHAR_FOUND;
}

Detection detect(std::string_view sample, std::span<const std::string_view> candidates) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector{ucsdet_open(&status)};
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()),
                   &status);
    std::int32_t count = 0;
    const UCharsetMatch** const matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    Detection best{candidates.front()};
    for (const std::string_view candidate : candidates) {
        for (const UCharsetMatch* const match :
             std::span{matches, static_cast<std::size_t>(count)}) {
            std::string_view name = ucsdet_getName(match, &status);
            // ICU names the subset where the sample has none of the other characters.
            name = name == "ISO-8859-1" ? "windows-1252" : name;
            const int confidence = ucsdet_getConfidence(match, &status);
            if (name == candidate && confidence > best.confidence) {
                best = {candidate, confidence};
            }
        }
    }
    return best;
}

void append_decoded(std::string& text, std::string_view bytes, std::string_view encoding) {
    const Converter from = open_converter(encoding);
    UErrorCode status = U_ZERO_ERROR;
    ucnv_setToUCallBack(from.getAlias(), mark_unreadable, nullptr, nullptr, nullptr, &status);
    append_converted(text, bytes, from.getAlias(), open_converter(utf8).getAlias());
}

std::string encoded(std::string_view text, std::string_view encoding) {
    const Converter to = open_converter(encoding);
    UErrorCode status = U_ZERO_ERROR;
    ucnv_setFromUCallBack(to.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                          &status);
    std::string bytes;
    if (!append_converted(bytes, text, open_converter(utf8).getAlias(), to.getAlias())) {
        std::array<UChar, 8> lacking{};
        auto length = static_cast<std::int8_t>(lacking.size());
        ucnv_getInvalidUChars(to.getAlias(), lacking.data(), &length, &status);
        std::string character;
        icu::UnicodeString{lacking.data(), length}.toUTF8String(character);
        throw InputError{tr("its encoding {encoding} has no “{character}”",
                            {{"encoding", encoding}, {"character", character}})};
    }
    return bytes;
}

}  // namespace parlor::charset
