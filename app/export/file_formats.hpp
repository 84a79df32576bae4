#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/record.hpp"

// The format that a file's ending asks for.
namespace parlor::app {

inline constexpr std::string_view picture_ending = ".png";
inline constexpr std::string_view drawing_ending = ".svg";
inline constexpr std::string_view record_ending = ".json";
inline constexpr std::string_view video_ending = ".mp4";
inline constexpr std::size_t default_picture_size = 800;

/// In lower case, with its dot.
[[nodiscard]] std::string ending_of(const std::filesystem::path& path);
/// Every ending that names a format.
[[nodiscard]] std::vector<std::string> known_endings(Catalog games);
/// That of the game's own notation, or else of a record.
[[nodiscard]] std::string usual_ending(const CatalogEntry& entry);
[[nodiscard]] bool is_notation_file(const CatalogEntry& entry, const std::filesystem::path& path);
/// Whether the name is that of a PNG or an SVG file.
[[nodiscard]] bool is_diagram_file(const std::filesystem::path& path);

/// What a file of this name should hold: the game's own notation, a picture, or else a record.
/// Throws InputError if the ending belongs to another game's notation, or to a video.
[[nodiscard]] std::string bytes_for(const Record& record, const std::filesystem::path& path);

}  // namespace parlor::app
