#pragma once

#include <span>
#include <string>
#include <string_view>

// The calls to ICU that name, detect and convert character encodings.
namespace parlor::charset {

inline constexpr std::string_view utf8 = "UTF-8";

/// Stands for bytes that are not text in their encoding. Unicode reserves it for such uses.
inline constexpr std::string_view unreadable = "\xEF\xBF\xBF";

/// The usual name of an encoding: "windows-1251" for "cp1251". Throws InputError if there is no
/// such encoding, or if it is one in which the meaning of a byte depends on earlier lines.
[[nodiscard]] std::string usual_name(std::string_view name);

[[nodiscard]] bool is_ascii(std::string_view bytes);
[[nodiscard]] bool is_utf8(std::string_view bytes);

struct Detection {
    std::string_view encoding;
    /// From 0 to 100.
    int confidence = 0;
};

/// The candidate in which ICU has the most confidence, or the first of several that are equal.
[[nodiscard]] Detection detect(std::string_view sample,
                               std::span<const std::string_view> candidates);

void append_decoded(std::string& text, std::string_view bytes, std::string_view encoding);

/// Throws an InputError that quotes the first character which the encoding lacks.
[[nodiscard]] std::string encoded(std::string_view text, std::string_view encoding);

}  // namespace parlor::charset
