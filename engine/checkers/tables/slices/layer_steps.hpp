#pragma once

#include <map>
#include <vector>

#include "engine/checkers/tables/slices/layer.hpp"

// What a layer's placements can do, whatever the other side has. The side that moves is Black, and
// its placements are taken a strip at a time, as they stand in the columns of a slice.
namespace parlor::checkers::endgame {

struct LayerStep {
    /// The number of the placement that it makes, in that placement's layer.
    std::uint32_t target : 24;
    std::uint32_t column : 8;

    [[nodiscard]] static constexpr LayerStep between(std::size_t number, const LayerPlace& to) {
        return {to.number & 0xffffffU, static_cast<std::uint8_t>(number % lane_bits)};
    }
};

/// One piece of a placement, lifted from the board.
struct LiftedPiece {
    bool is_king;
    SidePlacement others;

    LiftedPiece(const SidePlacement& placement, Square square)
        : is_king{placement.kings.contains(square)},
          others{placement.men - SquareSet{square}, placement.kings - SquareSet{square}} {}

    /// The next square in that direction. Empty if the piece may not go that way, or one of its own
    /// side is there.
    [[nodiscard]] SquareSet next(SquareSet from, Direction direction) const {
        return is_king || is_forward(Side::Black, direction)
                   ? from.shifted(direction) - others.pieces()
                   : SquareSet{};
    }
    [[nodiscard]] LayerPlace place_on(SquareSet square) const;
};

/// By strip.
using StripSteps = std::vector<std::vector<LayerStep>>;

struct LayerSteps {
    explicit LayerSteps(const Layer& layer);

    [[nodiscard]] std::size_t bytes() const;

    /// Those that stay in the layer, in the order of their targets.
    StripSteps inner;
    /// The others, by the layer that they lead to.
    std::map<Layer, StripSteps> exits;
};

/// Sets `tile` to where some step leads to a bit of `targets`. That is a strip of the slice in
/// which the other side replies, so the tile has a row for each of the mover's placements.
inline void gather(Tile& tile, const std::vector<LayerStep>& steps, const Lane* targets) {
    tile.fill({});
    for (const LayerStep step : steps) {
        tile[step.column] |= targets[step.target];
    }
}

}  // namespace parlor::checkers::endgame
