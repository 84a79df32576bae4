#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small text helpers. None of them consults the locale.
namespace parlor {

[[nodiscard]] constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string lowercase(std::string_view text);
[[nodiscard]] std::string capitalized(std::string_view text);

/// The parts between separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// The runs of characters that are neither white space nor one of `separators`.
[[nodiscard]] std::vector<std::string_view> words(std::string_view text,
                                                  std::string_view separators = "");

/// "a, b or c", in the person's language.
[[nodiscard]] std::string one_of(const std::vector<std::string>& choices);

/// A user's text made fit for a one-line message: in quotes, cut short, control codes escaped.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The whole of `text` as a decimal number, if it is one.
[[nodiscard]] std::optional<std::int64_t> to_integer(std::string_view text);

/// Like `to_integer`, but throws an InputError that names `what` and gives the range. `what` is
/// a key or a flag, or has been translated.
[[nodiscard]] std::int64_t read_integer(std::string_view text, std::string_view what,
                                        std::int64_t min, std::int64_t max);

}  // namespace parlor
