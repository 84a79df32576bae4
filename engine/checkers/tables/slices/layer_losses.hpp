#pragma once

#include <map>
#include <vector>

#include "engine/checkers/tables/slices/layer_jumps.hpp"

namespace parlor::checkers::endgame {

/// One strip of a smaller layer, with the placements from which a capture leaves its own.
struct Remainders {
    std::size_t strip = 0;
    /// The columns of the strip that have an entry in `origins`.
    Lane columns{};
    /// By column, the number of the placement before the capture.
    std::array<std::uint32_t, lane_bits> origins{};
};

/// What is left of a layer's placements after each capture. This side is White.
struct LayerLosses {
    /// The captures that leave one smaller layer.
    struct Smaller {
        /// By strip.
        std::map<std::size_t, StripSquares> squares;
        /// By the bits of the captured squares.
        std::map<std::uint64_t, std::vector<Remainders>> remainders;
    };

    explicit LayerLosses(const Layer& layer);

    [[nodiscard]] std::size_t bytes() const;

    /// By number.
    std::vector<SidePlacement> placements;
    std::map<Layer, Smaller> smaller;
};

}  // namespace parlor::checkers::endgame
