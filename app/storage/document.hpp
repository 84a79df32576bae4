#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "app/session/record.hpp"
#include "engine/core/notation.hpp"

namespace parlor::app {

inline constexpr std::uintmax_t max_document_megabytes = 256;

/// What a file or the clipboard holds: a record or a collection, never both.
struct Document {
    const CatalogEntry* entry = nullptr;
    std::optional<Record> record{};
    std::shared_ptr<const Collection> collection{};
    /// Of a record's text.
    std::size_t digest = 0;
    /// Empty unless it was read from a file.
    std::filesystem::path path{};
    std::string encoding{};
    /// The person named the encoding, and it was not detected.
    bool is_encoding_named = false;
};

/// Tells whether a text is still the same, within one run of the program.
[[nodiscard]] inline std::size_t digest_of(std::string_view text) {
    return std::hash<std::string_view>{}(text);
}

/// Tells a JSON record from a game's own notation by the content of decoded text. Throws InputError
/// if there is no game in it, and when `stop` is requested.
[[nodiscard]] Document read_document_text(std::string text, Catalog games,
                                          const OnProgress& on_progress = {},
                                          const std::stop_token& stop = {},
                                          Frontend frontend = Frontend::Screen);

/// "game 3, line 40, ply 12: ...", for the game at this index.
[[nodiscard]] std::string describe_parse_error(std::size_t game, const ParseError& error);

/// Errors name the file. One over 256 MB is refused unread. With no `encoding`, that is
/// detected.
[[nodiscard]] Document open_document(const std::filesystem::path& path, Catalog games,
                                     const std::string& encoding = {},
                                     const OnProgress& on_progress = {},
                                     const std::stop_token& stop = {},
                                     Frontend frontend = Frontend::Screen);

}  // namespace parlor::app
