#include "engine/checkers/tables/slices/layer_jumps.hpp"

#include <algorithm>

namespace parlor::checkers::endgame {
namespace {

/// Lists the jumps of one piece of one placement.
struct JumpLister {
    LayerJumps& all;
    std::size_t number;
    LiftedPiece piece;
    int enemy_pieces;

    /// Adds `jump`, by which the piece has come to `at` over `captured`, and every longer one.
    void add(SquareSet at, LayerJump jump, SquareSet captured) const {
        jump.onward = 0;
        for (const Direction direction : all_directions) {
            const SquareSet over = piece.next(at, direction) - captured;
            const SquareSet to = piece.next(over, direction);
            if (!to.empty() && captured.size() < enemy_pieces) {
                LayerJump longer = jump;
                std::fill(longer.landings.begin() + captured.size(), longer.landings.end(),
                          *to.begin());
                add(to, longer, captured | over);
                jump.onward |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(direction));
            }
        }
        if (!captured.empty()) {
            const LayerPlace place = piece.place_on(at);
            jump.step = LayerStep::between(number, place);
            StripJumps& strips =
                all.jumps.try_emplace(place.layer, all.squares.size()).first->second;
            strips[number / lane_bits][captured.bits()].push_back(jump);
        }
    }
};

}  // namespace

void StripSquares::add(const SidePlacement& placement, std::size_t column) {
    possible.set(column);
    for (const Square square : placement.pieces()) {
        pieces[static_cast<std::size_t>(square)].set(column);
    }
    for (const Square square : placement.kings) {
        kings[static_cast<std::size_t>(square)].set(column);
    }
}

LayerJumps::LayerJumps(const Layer& layer, int enemy_pieces) : squares(layer.size() / lane_bits) {
    const std::vector<SidePlacement> placements = layer.placements();
    for (std::size_t number = 0; number < placements.size(); ++number) {
        if (const SidePlacement& placement = placements[number]; placement.is_possible()) {
            squares[number / lane_bits].add(placement, number % lane_bits);
            for (const Square from : placement.pieces()) {
                JumpLister{*this, number, {placement, from}, enemy_pieces}.add(SquareSet{from}, {},
                                                                               {});
            }
        }
    }
}

std::size_t LayerJumps::bytes() const {
    constexpr std::size_t for_a_list = 96;
    std::size_t sum = squares.size() * sizeof(StripSquares);
    for (const auto& [layer, strips] : jumps) {
        for (const auto& strip : strips) {
            for (const auto& [captured, list] : strip) {
                sum += for_a_list + list.capacity() * sizeof(LayerJump);
            }
        }
    }
    return sum;
}

}  // namespace parlor::checkers::endgame
