#pragma once

#include <optional>

#include "engine/core/match.hpp"
#include "engine/sequencium/position.hpp"
#include "render/views/sequencium/engine_names.hpp"

namespace parlor::render::views::sequencium {

/// Which number each number follows from. The rules allow several parents; the one drawn is the
/// latest that was there at the time, so a link never moves once it is made.
class ParentLinks {
public:
    explicit ParentLinks(const Match& match);

    /// For a number on the board, or one about to be written. A 1 has none.
    [[nodiscard]] std::optional<Index> parent(Seat side, Index cell, int value) const;
    /// Where a side first reached its highest number.
    [[nodiscard]] Index tip(Seat side) const;
    /// From the side's 1 to its tip.
    [[nodiscard]] LargeSet longest_chain(Seat side) const;

private:
    const Position& position_;
    /// The ply at which each cell was filled: 0 at the start, and beyond the last if it is empty.
    std::array<std::size_t, LargeSet::capacity> filled_at_{};
};

}  // namespace parlor::render::views::sequencium
