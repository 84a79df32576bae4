#include "engine/core/text.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/ranges.h>

#include "engine/core/error.hpp"

namespace parlor {
namespace {

constexpr std::string_view white_space = " \t\r\n\v\f";

}  // namespace

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(white_space);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::string lowercase(std::string_view text) {
    std::string result{text};
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') {
            c = static_cast<char>(c - 'A' + 'a');
        }
    }
    return result;
}

std::string capitalized(std::string_view text) {
    std::string result{text};
    if (!result.empty() && result.front() >= 'a' && result.front() <= 'z') {
        result.front() = static_cast<char>(result.front() - 'a' + 'A');
    }
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
    const std::string gaps = std::string{white_space}.append(separators);
    std::vector<std::string_view> found;
    for (auto start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
        const auto end = std::min(text.find_first_of(gaps, start), text.size());
        found.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(gaps, end);
    }
    return found;
}

std::string one_of(const std::vector<std::string>& choices) {
    if (choices.size() < 2) {
        return choices.empty() ? "" : choices.front();
    }
    const std::string others =
        fmt::format("{}", fmt::join(choices.begin(), choices.end() - 1, ", "));
    return tr("{others} or {last}", {{"others", others}, {"last", choices.back()}});
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 48;
    std::string result = "'";
    for (const char c : text.substr(0, longest)) {
        // Bytes beyond ASCII are escaped too: that keeps a message valid UTF-8, and shows up a
        // look-alike such as a word processor's dash.
        if (c >= ' ' && c <= '~') {
            result += c;
        } else {
            result += fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
        }
    }
    return result + (text.size() > longest ? "...'" : "'");
}

std::optional<std::int64_t> to_integer(std::string_view text) {
    std::int64_t value = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) {
        return std::nullopt;
    }
    return value;
}

std::int64_t read_integer(std::string_view text, std::string_view what, std::int64_t min,
                          std::int64_t max) {
    const auto value = to_integer(text);
    if (!value || *value < min || *value > max) {
        throw InputError{
            tr("{name} must be a whole number from {min} to {max}, not {text}",
               {{"name", what}, {"min", min}, {"max", max}, {"text", in_quotes(text)}})};
    }
    return *value;
}

}  // namespace parlor
