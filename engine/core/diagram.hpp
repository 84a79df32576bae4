#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/board.hpp"
#include "engine/core/seat.hpp"

namespace parlor {

/// A position laid out in characters. It must read well without colour too.
struct Diagram {
    enum class Ground : std::uint8_t { None, Light, Dark };

    struct Tile {
        /// ASCII. Every tile is padded to the width of the widest, and to at least two characters.
        std::string text;
        /// Whose piece stands here.
        std::optional<Seat> piece{};
        Ground ground = Ground::None;
        /// Whose part of the board this is.
        std::optional<Seat> territory{};
    };

    /// Row 0 is the top.
    Board<Tile> tiles;
    /// One label for each column and each row, or none.
    std::vector<std::string> column_labels{};
    std::vector<std::string> row_labels{};
    /// Lines that go under the board, such as a key to the pieces.
    std::vector<std::string> notes{};
};

}  // namespace parlor
