#pragma once

#include "engine/checkers/tables/slices/layer_steps.hpp"

namespace parlor::checkers::endgame {

/// For each square, which placements of a strip have a piece there.
struct StripSquares {
    Lane possible{};
    std::array<Lane, square_bits> pieces{};
    std::array<Lane, square_bits> kings{};

    void add(const SidePlacement& placement, std::size_t column);
    [[nodiscard]] const Lane& on(Square square) const {
        return pieces[static_cast<std::size_t>(square)];
    }
};

/// A capture of one or more pieces, which is a move if the enemy has pieces on the squares that it
/// passes over, has none on those that it lands on, and offers no further jump.
struct LayerJump {
    LayerStep step;
    /// The last one is repeated to fill the array.
    std::array<Square, most_side_pieces> landings;
    /// A bit for each direction in which the piece would have room to jump again.
    std::uint8_t onward;
};

/// By strip, and then by the bits of the squares that they pass over.
using StripJumps = std::vector<std::map<std::uint64_t, std::vector<LayerJump>>>;

/// The captures that a layer's placements could make as Black's.
struct LayerJumps {
    LayerJumps(const Layer& layer, int enemy_pieces);

    [[nodiscard]] std::size_t bytes() const;

    /// By strip.
    std::vector<StripSquares> squares;
    /// By the layer that they lead to.
    std::map<Layer, StripJumps> jumps;
};

}  // namespace parlor::checkers::endgame
