#include "engine/checkers/tables/material.hpp"

#include <algorithm>

namespace parlor::checkers::endgame {
namespace {

std::uint64_t placements_of(const Material& material, const BoardRanks& ranks) {
    const auto [mover, waiter] = material;
    const int row = ranks.board.width() / 2;
    // The mover's men on their own back row take no square that the other men could use.
    std::uint64_t men = 0;
    for (int at_home = 0; at_home <= std::min(mover.men, row); ++at_home) {
        const int abroad = mover.men - at_home;
        men += std::uint64_t{choose(row, at_home)} * choose(ranks.man_squares - row, abroad) *
               choose(ranks.man_squares - abroad, waiter.men);
    }
    const int vacant = ranks.board.square_count() - mover.men - waiter.men;
    return men * choose(vacant, mover.kings) * choose(vacant - mover.kings, waiter.kings);
}

}  // namespace

std::vector<Split> splits_of(int pieces) {
    std::vector<Split> splits;
    for (int fewer = pieces / 2; fewer >= 1; --fewer) {
        splits.push_back({pieces - fewer, fewer});
    }
    return splits;
}

std::vector<Split> both_turns(Split split) {
    return split == split.reversed() ? std::vector{split} : std::vector{split, split.reversed()};
}

std::vector<Material> materials_of(Split split) {
    std::vector<Material> materials;
    for (int ours = 0; ours <= split.mover; ++ours) {
        for (int theirs = 0; theirs <= split.waiter; ++theirs) {
            materials.push_back({{split.mover - ours, ours}, {split.waiter - theirs, theirs}});
        }
    }
    return materials;
}

std::vector<Material> materials_of_both_turns(Split split) {
    std::vector<Material> materials;
    for (const Split turn : both_turns(split)) {
        std::ranges::copy(materials_of(turn), std::back_inserter(materials));
    }
    return materials;
}

std::vector<Material> materials_of(int pieces) {
    std::vector<Material> materials;
    for (int ours = 1; ours < pieces; ++ours) {
        std::ranges::copy(materials_of(Split{ours, pieces - ours}), std::back_inserter(materials));
    }
    return materials;
}

std::uint64_t position_count_on(int pieces, const BoardRanks& ranks) {
    std::uint64_t count = 0;
    for (const Split split : splits_of(pieces)) {
        count += position_count_of(split, ranks);
    }
    return count;
}

std::uint64_t position_count_of(Split split, const BoardRanks& ranks) {
    std::uint64_t count = 0;
    for (const Material& material : materials_of_both_turns(split)) {
        count += placements_of(material, ranks);
    }
    return count;
}

}  // namespace parlor::checkers::endgame
