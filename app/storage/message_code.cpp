#include "app/storage/message_code.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/compression.hpp"
#include "engine/core/encoding.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

constexpr std::string_view code_opening = "[parlor";
/// Programs that find links in a text would stop at a bracket, so a link has these instead.
constexpr std::string_view link_opening = "#parlor";
constexpr char link_closing = '/';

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

void turn_links_into_codes(std::string& text) {
    for (auto at = text.find(link_opening); at != std::string::npos;
         at = text.find(link_opening, at + 1)) {
        text[at] = '[';
        const auto end = text.find_first_not_of("0123456789abcdef:", at + link_opening.size());
        if (end != std::string::npos && text[end] == link_closing) {
            text[end] = ']';
        }
    }
}

/// What follows the opening of the first and the last of the least quoted codes, up to and with
/// the closing bracket.
std::vector<std::string_view> outer_codes(const Unquoted& mail) {
    std::vector<std::string_view> codes;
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
        if (is_code && depth <= least_depth) {
            codes.resize(depth < least_depth ? 0 : 1);
            codes.push_back(code);
            least_depth = depth;
        }
    }
    return codes;
}

InputError damaged_code() {
    return InputError{
        tr("this message is damaged: its code has been changed on the way. Ask for it "
           "to be sent again")};
}

InputError incomplete_code() {
    return InputError{tr("this message is cut short. Copy all of it, with both of its brackets")};
}

bool has_end_of_code(std::string_view text) {
    constexpr std::size_t least_digits = 32;
    const std::size_t end = text.find(']');
    return end != std::string_view::npos && end >= least_digits &&
           text.find_first_not_of("0123456789abcdef", end - least_digits) == end;
}

std::string contents_of_digits(std::string_view digits) {
    std::string frame(digits.size() / 2, '\0');
    for (std::size_t index = 0; index < frame.size(); ++index) {
        const char* const pair = digits.data() + 2 * index;
        unsigned char byte = 0;
        if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) {
            throw damaged_code();
        }
        frame[index] = static_cast<char>(byte);
    }
    std::optional<std::string> contents = decompressed(frame, max_message_bytes);
    if (digits.size() % 2 != 0 || !contents) {
        throw damaged_code();
    }
    return *std::move(contents);
}

std::string contents_of_code(std::string_view code) {
    const std::size_t colon = code.find(':');
    if (to_integer(code.substr(0, colon)) != message_version) {
        throw InputError{
            tr("this message is from a newer Parlor, which you need in order to read it")};
    }
    const std::string_view digits = code.substr(colon + 1);
    if (digits.size() > max_code_digits + 1) {
        throw InputError{tr("this message's code is past the limit of {limit} characters",
                            {{"limit", max_code_digits}})};
    }
    if (!digits.ends_with(']')) {
        throw incomplete_code();
    }
    return contents_of_digits(digits.substr(0, digits.size() - 1));
}

}  // namespace

InputError too_long_for_a_message() {
    return InputError{tr("this game is too long for a message. Save it, and send the file")};
}

std::string to_code(std::string_view contents) {
    constexpr int compression_level = 19;
    constexpr std::size_t line_length = 64;
    if (contents.size() > max_message_bytes) {
        throw too_long_for_a_message();
    }
    const std::string frame = compressed(contents, compression_level);
    if (frame.size() > max_code_digits / 2) {
        throw too_long_for_a_message();
    }
    const std::vector<unsigned char> bytes{frame.begin(), frame.end()};
    const std::string whole =
        fmt::format("[PARLOR{}:{:02x}]", message_version, fmt::join(bytes, ""));
    std::string lines;
    for (std::size_t at = 0; at < whole.size(); at += line_length) {
        lines += whole.substr(at, line_length) + '\n';
    }
    return lines;
}

std::string web_address(std::string_view typed) {
    std::string address{trimmed(typed.substr(0, typed.find('#')))};
    const std::string lower = lowercase(address);
    const bool has_scheme = lower.starts_with("https://") || lower.starts_with("http://");
    const std::string_view rest =
        std::string_view{lower}.substr(has_scheme ? lower.find("//") + 2 : 0);
    const bool is_address =
        (has_scheme ? !rest.empty() : rest.find('.') != std::string_view::npos) &&
        rest.find_first_of(" \t\r\n<>\"\\") == std::string_view::npos &&
        rest.find("://") == std::string_view::npos;
    if (!is_address) {
        return "";
    }
    address += rest.find('/') == std::string_view::npos ? "/" : "";
    return has_scheme ? address : "https://" + address;
}

std::string link_with_code(std::string_view address, std::string_view code) {
    std::string inside = lowercase(code);
    std::erase_if(inside, [](char c) { return c == '[' || c == ']' || c == '\n'; });
    return fmt::format("{}#{}{}\n", address, inside, link_closing);
}

std::vector<std::string> read_codes(std::string_view text) {
    // A longer text is no mail, but it may be a file of games.
    constexpr std::size_t longest_mail = 1U << 20U;
    Unquoted mail = unquoted(text.substr(0, character_start(text, longest_mail)));
    turn_links_into_codes(mail.text);
    std::vector<std::string> contents;
    std::ranges::transform(outer_codes(mail), std::back_inserter(contents), contents_of_code);
    if (contents.empty() && has_end_of_code(mail.text)) {
        throw incomplete_code();
    }
    return contents;
}

}  // namespace parlor::app
