#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/diagram.hpp"
#include "render/canvas/color.hpp"

namespace parlor::render {

/// A position as squares, discs and words, which is all that a printed diagram shows.
struct PlainBoard {
    struct Tile {
        Diagram::Ground ground = Diagram::Ground::None;
        bool has_border = false;
        /// The colour of the disc that stands here.
        std::optional<Color> piece{};
        bool has_crown = false;
        /// It is written in the middle.
        std::string text{};
        /// It is written small in the corner.
        std::string label{};
    };

    /// Row 0 is the top, unless the board is turned round.
    Board<Tile> tiles;
    /// One label for each column and each row, or none.
    std::vector<std::string> column_labels{};
    std::vector<std::string> row_labels{};
};

}  // namespace parlor::render
