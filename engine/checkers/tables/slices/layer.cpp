#include "engine/checkers/tables/slices/layer.hpp"

#include <algorithm>

namespace parlor::checkers::endgame {
namespace {

constexpr int most_unsorted_pieces = 2;

/// Every set of so many men, sorted by the rows that they have advanced.
struct ManSets {
    struct Place {
        std::uint16_t rows_advanced;
        std::uint16_t index;
    };

    std::vector<std::vector<SquareSet>> by_rows{};
    std::vector<Place> by_rank{};

    ManSets(int men, bool is_sorted) {
        for (const SquareSet set : sets_of(men, man_squares)) {
            std::size_t rows = 0;
            for (const Square square : is_sorted ? set : SquareSet{}) {
                rows += static_cast<std::size_t>(number_of(square) - 1) / 4;
            }
            by_rows.resize(std::max(by_rows.size(), rows + 1));
            by_rank.push_back({static_cast<std::uint16_t>(rows),
                               static_cast<std::uint16_t>(by_rows[rows].size())});
            by_rows[rows].push_back(set);
        }
    }
};

const ManSets& man_sets_of(PieceCounts counts) {
    static const auto unsorted =
        std::array{ManSets{0, false}, ManSets{1, false}, ManSets{2, false}};
    static const auto sorted = std::array{ManSets{0, true}, ManSets{1, true}, ManSets{2, true},
                                          ManSets{3, true}, ManSets{4, true}, ManSets{5, true}};
    const auto men = static_cast<std::size_t>(counts.men);
    return counts.pieces() <= most_unsorted_pieces ? unsorted[men] : sorted[men];
}

const std::vector<SquareSet>& man_sets_in(const Layer& layer) {
    return man_sets_of(layer.counts()).by_rows[static_cast<std::size_t>(layer.rows_advanced)];
}

constexpr std::size_t in_whole_lanes(std::size_t bits) {
    return (bits + lane_bits - 1) / lane_bits * lane_bits;
}

/// How many numbers each set of men takes. It divides `lane_bits`, or is a multiple of it.
constexpr std::size_t numbers_for_kings(PieceCounts counts) {
    return counts.kings <= 1 ? counts.king_ranks() : in_whole_lanes(counts.king_ranks());
}

}  // namespace

std::size_t Layer::size() const {
    return in_whole_lanes(man_sets_in(*this).size() * numbers_for_kings(counts()));
}

std::size_t Layer::group_size() const {
    return counts().pieces() <= most_unsorted_pieces ? size()
                                                     : in_whole_lanes(numbers_for_kings(counts()));
}

std::vector<SidePlacement> Layer::placements() const {
    std::vector<SidePlacement> all(size(), SidePlacement::impossible());
    const std::vector<SquareSet> king_sets = sets_of(kings, square_count);
    for (std::size_t first = 0; const SquareSet man_set : man_sets_in(*this)) {
        for (std::size_t rank = 0; rank < king_sets.size(); ++rank) {
            all[first + rank] = {man_set, king_sets[rank]};
        }
        first += numbers_for_kings(counts());
    }
    return all;
}

LayerPlace place_of(PieceCounts counts, std::uint32_t man_rank, std::uint32_t king_rank) {
    const auto [rows_advanced, index] = man_sets_of(counts).by_rank[man_rank];
    return {{counts.men, counts.kings, rows_advanced},
            static_cast<std::uint32_t>(index * numbers_for_kings(counts)) + king_rank};
}

LayerPlace place_of(const SidePlacement& placement, Side side) {
    return place_of({placement.men.size(), placement.kings.size()}, rank_of(placement.men, side),
                    rank_of(placement.kings, side));
}

std::vector<Layer> layers_of(PieceCounts counts) {
    std::vector<Layer> layers;
    const auto& by_rows = man_sets_of(counts).by_rows;
    for (std::size_t rows = by_rows.size(); rows-- > 0;) {
        if (!by_rows[rows].empty()) {
            layers.push_back({counts.men, counts.kings, static_cast<int>(rows)});
        }
    }
    return layers;
}

std::vector<Layer> layers_of(int pieces) {
    std::vector<Layer> layers;
    for (int men = 0; men <= pieces; ++men) {
        std::ranges::copy(layers_of(PieceCounts{men, pieces - men}), std::back_inserter(layers));
    }
    return layers;
}

std::vector<Slice> slices_of(Split split) {
    const std::vector<Layer> waiters = layers_of(split.waiter);
    std::vector<Slice> slices;
    for (const Layer& mover : layers_of(split.mover)) {
        for (const Layer& waiter : waiters) {
            slices.push_back({mover, waiter});
            if (waiter == mover) {
                break;
            }
        }
    }
    return slices;
}

std::vector<Slice> both_turns(const Slice& slice) {
    return slice == slice.reversed() ? std::vector{slice} : std::vector{slice, slice.reversed()};
}

SlicePlace place_of(const Position& position) {
    const auto place_for = [&](Side side) {
        return place_of({position.men(side), position.pieces(side) & position.kings}, side);
    };
    const LayerPlace mover = place_for(position.mover);
    const LayerPlace waiter = place_for(other(position.mover));
    const std::size_t lane = mover.number / lane_bits * waiter.layer.size() + waiter.number;
    return {{mover.layer, waiter.layer}, lane * lane_bits + mover.number % lane_bits};
}

}  // namespace parlor::checkers::endgame
