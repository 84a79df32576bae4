#pragma once

#include <optional>
#include <string>

namespace parlor::render {

struct FontFile {
    std::string path;
    /// A file may hold several faces.
    int index = 0;

    auto operator<=>(const FontFile&) const = default;
};

/// An installed font that has this character. The first call reads the system's list of fonts.
[[nodiscard]] std::optional<FontFile> system_font_with(char32_t code, bool is_bold);

}  // namespace parlor::render
