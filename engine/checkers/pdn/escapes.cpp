#include "engine/checkers/pdn/escapes.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace parlor::checkers::pdn {
namespace {

constexpr std::string_view reference_start = "&#";

bool is_control(char c) {
    return static_cast<unsigned char>(c) < ' ';
}

void append_character(std::string& written, char c, bool as_reference) {
    if (as_reference) {
        written += fmt::format("{}{};", reference_start, static_cast<int>(c));
    } else {
        written += c;
    }
}

/// Removes the first character of `written`, or the reference that stands for one.
char take_character(std::string_view& written) {
    if (written.starts_with(reference_start)) {
        const std::size_t end = written.substr(0, std::string_view{"&#127;"}.size()).find(';');
        const auto code =
            end == std::string_view::npos ? std::nullopt : to_integer(written.substr(2, end - 2));
        if (code && *code >= 0 && *code < 0x80) {
            written.remove_prefix(end + 1);
            return static_cast<char>(*code);
        }
    }
    const char first = written.front();
    written.remove_prefix(1);
    return first;
}

/// Only one that would be read as a character, so that "&#233;" stays as it is.
bool starts_with_reference(std::string_view text) {
    const std::size_t size = text.size();
    take_character(text);
    return size - text.size() > 1;
}

}  // namespace

std::string escape_comment(std::string_view text) {
    std::string written;
    bool may_precede_tag = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const bool is_blank = c == ' ' || c == '\n' || c == '\t';
        const bool would_be_trimmed = is_blank && (i == 0 || i + 1 == text.size());
        const bool looks_like_tag = c == '[' && may_precede_tag;
        // A bracket that starts a line, or follows a result, could be taken for the next game.
        if (c != ' ' && c != '\t') {
            may_precede_tag = c == '\n' || c == '*' || (c >= '0' && c <= '2');
        }
        append_character(written, c,
                         c == '{' || c == '}' || (is_control(c) && !is_blank) || would_be_trimmed ||
                             looks_like_tag || starts_with_reference(text.substr(i)));
    }
    return written;
}

std::string unescape_comment(std::string_view written) {
    std::string text;
    for (written = trimmed(written); !written.empty();) {
        text += take_character(written);
    }
    return text;
}

std::string escape_value(std::string_view text) {
    std::string written;
    // A bracket after a quote ends the tag, and a character beyond ASCII may be a curly quote.
    bool may_follow_quote = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"' || c == '\\') {
            written += '\\';
        }
        append_character(written, c,
                         is_control(c) || (c == ']' && may_follow_quote) ||
                             starts_with_reference(text.substr(i)));
        if (c != ' ') {
            may_follow_quote = c == '"' || static_cast<unsigned char>(c) >= 0x80;
        }
    }
    return written;
}

std::string unescape_value(std::string_view written) {
    if (written.find_first_of("\\&\n") == std::string_view::npos) {
        return std::string{written};
    }
    std::string text;
    while (!written.empty()) {
        if (written.starts_with('\n')) {
            // An editor has wrapped the line.
            text += text.ends_with(' ') ? "" : " ";
            written.remove_prefix(1);
            continue;
        }
        if (written.starts_with("\\\"") || written.starts_with("\\\\")) {
            written.remove_prefix(1);
        }
        text += take_character(written);
    }
    return text;
}

}  // namespace parlor::checkers::pdn
