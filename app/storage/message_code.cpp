#include "app/storage/message_code.hpp"

#include <algorithm>
#include <charconv>
#include <memory>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zstd.h>

#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view code_opening = "[parlor";

/// A text without its layout, and how deeply each of its characters was quoted.
struct Unquoted {
    std::string text;
    std::vector<std::size_t> depths;
};

Unquoted unquoted(std::string_view mail) {
    constexpr std::size_t longest_initials = 3;
    constexpr std::string_view layout = " \t\r>|=-";
    Unquoted result;
    const std::string plain = lowercase(plain_text(mail));
    for (std::string_view line : split(plain, '\n')) {
        line = trimmed(line);
        // Some programs quote with the writer's initials, as in "AB> ".
        if (const auto mark = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
            mark <= longest_initials && line[mark] == '>') {
            line.remove_prefix(mark);
        }
        const std::string_view margin = line.substr(0, line.find_first_not_of(" >|"));
        std::ranges::copy_if(line, std::back_inserter(result.text),
                             [&](char c) { return layout.find(c) == std::string_view::npos; });
        result.depths.resize(
            result.text.size(),
            margin.size() - static_cast<std::size_t>(std::ranges::count(margin, ' ')));
    }
    return result;
}

/// What follows the opening of the least quoted code, and of those the longest, up to and with its
/// closing bracket.
std::optional<std::string_view> newest_code(const Unquoted& mail) {
    std::optional<std::string_view> newest;
    std::size_t least_depth = SIZE_MAX;
    for (auto at = mail.text.find(code_opening); at != std::string::npos;
         at = mail.text.find(code_opening, at + 1)) {
        std::string_view code = std::string_view{mail.text}.substr(at + code_opening.size());
        if (const auto end = code.find_first_of("[]"); end != std::string_view::npos) {
            code = code.substr(0, end + 1);
        }
        const auto colon = code.find_first_not_of("0123456789");
        const bool is_code = colon > 0 && colon < code.size() && code[colon] == ':';
        const std::size_t depth = mail.depths[at];
        if (is_code &&
            (depth < least_depth || (depth == least_depth && code.size() > newest->size()))) {
            newest = code;
            least_depth = depth;
        }
    }
    return newest;
}

InputError damaged_code() {
    return InputError{
        tr("this message is damaged: its code has been changed on the way. Ask for it "
           "to be sent again")};
}

std::string decompressed(std::string_view digits) {
    std::vector<unsigned char> frame(digits.size() / 2);
    for (std::size_t index = 0; index < frame.size(); ++index) {
        const char* const pair = digits.data() + 2 * index;
        if (std::from_chars(pair, pair + 2, frame[index], 16).ptr != pair + 2) {
            throw damaged_code();
        }
    }
    std::string contents(max_message_bytes, '\0');
    const std::size_t size =
        ZSTD_decompress(contents.data(), contents.size(), frame.data(), frame.size());
    if (digits.size() % 2 != 0 || ZSTD_isError(size) != 0) {
        throw damaged_code();
    }
    contents.resize(size);
    return contents;
}

}  // namespace

std::string to_code(std::string_view contents) {
    constexpr int compression_level = 19;
    constexpr std::size_t line_length = 64;
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(),
                                                                       ZSTD_freeCCtx};
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compression_level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::vector<unsigned char> frame(max_code_digits / 2);
    const std::size_t size =
        ZSTD_compress2(context.get(), frame.data(), frame.size(), contents.data(), contents.size());
    if (contents.size() > max_message_bytes || ZSTD_isError(size) != 0) {
        throw InputError{tr("this game is too long for a message. Save it, and send the file")};
    }
    frame.resize(size);
    const std::string whole =
        fmt::format("[PARLOR{}:{:02x}]", message_version, fmt::join(frame, ""));
    std::string lines;
    for (std::size_t at = 0; at < whole.size(); at += line_length) {
        lines += whole.substr(at, line_length) + '\n';
    }
    return lines;
}

std::optional<std::string> read_code(std::string_view text) {
    // A longer text is no mail, but it may be a file of games.
    constexpr std::size_t longest_mail = 1U << 20U;
    const Unquoted mail = unquoted(text.substr(0, character_start(text, longest_mail)));
    const std::optional<std::string_view> code = newest_code(mail);
    if (!code) {
        return std::nullopt;
    }
    const std::size_t colon = code->find(':');
    if (to_integer(code->substr(0, colon)) != message_version) {
        throw InputError{
            tr("this message is from a newer Parlor, which you need in order to read it")};
    }
    const std::string_view digits = code->substr(colon + 1);
    if (digits.size() > max_code_digits + 1) {
        throw InputError{tr("this message's code is past the limit of {limit} characters",
                            {{"limit", max_code_digits}})};
    }
    if (!digits.ends_with(']')) {
        throw InputError{
            tr("this message is cut short. Copy all of it, up to the closing bracket")};
    }
    return decompressed(digits.substr(0, digits.size() - 1));
}

}  // namespace parlor::app
