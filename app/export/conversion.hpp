#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/export/diagram.hpp"
#include "app/storage/document.hpp"

namespace parlor::app {

struct Conversion {
    /// Its ending chooses the format.
    std::filesystem::path output;
    /// From 1. By default every game, or the first if the format holds only one.
    std::optional<std::size_t> game{};
    /// How many moves to keep. By default all.
    std::optional<std::size_t> ply{};
    /// A picture's longer side, in pixels.
    std::optional<std::size_t> size{};
    /// In the simplest form of the game's notation.
    bool is_plain = false;
    render::DiagramStyle diagram{};
};

struct Converted {
    std::string bytes{};
    /// What the user should know: whatever was left out, or copied unchecked.
    std::vector<std::string> remarks{};
};

/// Throws InputError if no document could be converted this way.
void check_conversion(const Conversion& conversion, Catalog games);

/// Needs no display. Throws InputError rather than cut a faulty game short unasked.
[[nodiscard]] Converted convert(const Document& document, const Conversion& conversion);

}  // namespace parlor::app
