#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "app/session/record.hpp"

namespace parlor {

/// Parlor's own format, which docs/files.md describes.
[[nodiscard]] std::string to_json(const Record& record);
/// Replays every move. Throws an InputError that names the field or the move at fault.
[[nodiscard]] Record record_from_json(std::string_view text, Catalog games,
                                      Venue venue = Venue::Screen);

/// What a file of this name should hold: the game's own notation if the name ends that way, else
/// JSON. Throws InputError if the ending belongs to another game's notation.
[[nodiscard]] std::string record_text_for(const Record& record, const std::filesystem::path& path);

/// Errors name the file.
[[nodiscard]] Record load_record(const std::filesystem::path& path, Catalog games);

}  // namespace parlor
