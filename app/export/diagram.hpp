#pragma once

#include <filesystem>
#include <string>

#include "app/session/record.hpp"
#include "render/offscreen/board_figure.hpp"

namespace parlor::app {

inline constexpr std::size_t longest_caption_bytes = 600;

/// The board as it stands in the record's match, as the bytes of an SVG file if `path` ends so, and
/// otherwise of a PNG file. A caption makes it taller than `longer_side`. Throws InputError if the
/// board is too large to draw, or the caption too long.
[[nodiscard]] std::string diagram_bytes(const Record& record, const std::filesystem::path& path,
                                        std::size_t longer_side,
                                        const render::DiagramStyle& style = {});

}  // namespace parlor::app
