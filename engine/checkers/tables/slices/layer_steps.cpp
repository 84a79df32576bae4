#include "engine/checkers/tables/slices/layer_steps.hpp"

#include <algorithm>

namespace parlor::checkers::endgame {

LayerPlace LiftedPiece::place_on(SquareSet square) const {
    SidePlacement moved = others;
    (is_king || !(square & crowning_row(Side::Black)).empty() ? moved.kings : moved.men) |= square;
    return place_of(moved, Side::Black);
}

LayerSteps::LayerSteps(const Layer& layer) : inner(layer.size() / lane_bits) {
    const auto add = [&](std::size_t number, const LayerPlace& to) {
        StripSteps& strips =
            to.layer == layer ? inner : exits.try_emplace(to.layer, inner.size()).first->second;
        strips[number / lane_bits].push_back(LayerStep::between(number, to));
    };
    const std::vector<SidePlacement> placements = layer.placements();
    for (std::size_t number = 0; number < placements.size(); ++number) {
        const SidePlacement& placement = placements[number];
        for (const Square from : placement.is_possible() ? placement.pieces() : SquareSet{}) {
            const LiftedPiece piece{placement, from};
            for (const Direction direction : all_directions) {
                if (const SquareSet to = piece.next(SquareSet{from}, direction); !to.empty()) {
                    add(number, piece.place_on(to));
                }
            }
        }
    }
    for (std::vector<LayerStep>& steps : inner) {
        std::ranges::sort(steps, {}, [](LayerStep step) { return step.target; });
        steps.shrink_to_fit();
    }
}

std::size_t LayerSteps::bytes() const {
    std::size_t count = 0;
    for (std::size_t strip = 0; strip < inner.size(); ++strip) {
        count += inner[strip].capacity();
        for (const auto& [layer, strips] : exits) {
            count += strips[strip].capacity();
        }
    }
    return count * sizeof(LayerStep);
}

}  // namespace parlor::checkers::endgame
