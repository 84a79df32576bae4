#include "engine/checkers/tables/slices/layer_losses.hpp"

#include <algorithm>

namespace parlor::checkers::endgame {
namespace {

/// The squares that a piece could jump next, wherever it landed after jumping one of `captured`.
SquareSet next_victims(SquareSet captured) {
    SquareSet landings{};
    SquareSet victims{};
    for (const Direction direction : all_directions) {
        landings |= captured.shifted(direction);
    }
    for (const Direction direction : all_directions) {
        victims |= landings.shifted(direction);
    }
    return victims - captured;
}

/// Calls `visit` once with each connected set that adds some of `rest` to `captured`.
template <typename Visit>
void for_each_capturable(SquareSet captured, SquareSet rest, const Visit& visit) {
    for (const Square next : captured.empty() ? rest : rest& next_victims(captured)) {
        rest -= SquareSet{next};
        visit(captured | SquareSet{next});
        for_each_capturable(captured | SquareSet{next}, rest, visit);
    }
}

constexpr SquareSet inner_squares = [] {
    SquareSet inner = ~SquareSet{};
    for (const Direction direction : all_directions) {
        inner = inner & (~SquareSet{}).shifted(direction);
    }
    return inner;
}();

}  // namespace

LayerLosses::LayerLosses(const Layer& layer) : placements{layer.placements()} {
    for (std::uint32_t number = 0; number < placements.size(); ++number) {
        SidePlacement& placement = placements[number];
        placement = placement.turned();
        const auto add = [&](SquareSet captured) {
            const SidePlacement rest{placement.men - captured, placement.kings - captured};
            const LayerPlace place = place_of(rest, Side::White);
            const std::size_t strip = place.number / lane_bits;
            const std::size_t column = place.number % lane_bits;
            Smaller& left = smaller[place.layer];
            left.squares[strip].add(rest, column);
            // A column can come twice, with a captured man and king on each other's squares.
            std::vector<Remainders>& strips = left.remainders[captured.bits()];
            if (strips.empty() || strips.back().strip != strip ||
                strips.back().columns.has(column)) {
                strips.push_back({strip});
            }
            strips.back().columns.set(column);
            strips.back().origins[column] = number;
        };
        if (placement.is_possible()) {
            for_each_capturable({}, placement.pieces() & inner_squares, add);
        }
    }
}

std::size_t LayerLosses::bytes() const {
    std::size_t sum = placements.size() * sizeof(SidePlacement);
    for (const auto& [layer, left] : smaller) {
        sum += left.squares.size() * sizeof(StripSquares);
        for (const auto& [captured, strips] : left.remainders) {
            sum += strips.capacity() * sizeof(Remainders);
        }
    }
    return sum;
}

}  // namespace parlor::checkers::endgame
