#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/diagram.hpp"
#include "render/canvas/color.hpp"

namespace parlor::app {

/// Colours text for a terminal. It always sets the background too, so that what it writes can be
/// read on a dark terminal and on a light one.
class TerminalColors {
public:
    /// Leaves all text plain.
    TerminalColors() = default;
    /// One colour for each seat.
    explicit TerminalColors(std::vector<render::Color> seats) : seats_{std::move(seats)} {}

    [[nodiscard]] std::string in_color_of(Seat seat, std::string_view text) const;
    /// The board with its labels and notes, in whole lines.
    [[nodiscard]] std::string draw(const Diagram& diagram) const;

private:
    [[nodiscard]] std::string draw(const Diagram::Tile& tile, std::size_t width) const;

    std::vector<render::Color> seats_;
};

}  // namespace parlor::app
