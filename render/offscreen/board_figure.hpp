#pragma once

#include <string>

#include "render/offscreen/figure.hpp"
#include "render/views/common/plain_board.hpp"

namespace parlor::render {

/// How the person wants a diagram to look.
struct DiagramStyle {
    /// Black, white and one grey, for print.
    bool is_monochrome = false;
    bool is_flipped = false;
    /// It goes under the board, on as many lines as it needs.
    std::string caption{};

    bool operator==(const DiagramStyle&) const = default;
};

/// A flat diagram of the board on white paper, without the caption.
[[nodiscard]] Figure board_figure(const PlainBoard& board, const DiagramStyle& style,
                                  int longer_side);

/// Makes the figure taller by a white strip with the caption on it, unless that is empty.
void add_caption(Figure& figure, const std::string& caption, Fonts& fonts);

}  // namespace parlor::render
