#include "engine/checkers/tables/placements.hpp"

#include "engine/draughts/moves.hpp"

namespace parlor::checkers::endgame {
namespace {

SquareSet turned_round(SquareSet squares) {
    SquareSet turned{};
    for (const Square square : squares) {
        turned |= SquareSet{static_cast<Square>(square_bits - 1 - static_cast<int>(square))};
    }
    return turned;
}

/// Adds to `chosen` every set of `count` squares numbered up to `last`, in the order of their
/// ranks.
void list_sets(int count, int last, SquareSet chosen, std::vector<SquareSet>& sets) {
    if (count == 0) {
        sets.push_back(chosen);
        return;
    }
    for (int highest = count; highest <= last; ++highest) {
        list_sets(count - 1, highest - 1, chosen | SquareSet::numbered(highest), sets);
    }
}

}  // namespace

std::vector<SquareSet> sets_of(int count, int last) {
    std::vector<SquareSet> sets;
    list_sets(count, last, {}, sets);
    return sets;
}

SidePlacement SidePlacement::turned() const {
    return {turned_round(men), turned_round(kings)};
}

SidePlacements::SidePlacements(int pieces) {
    for (int king_count = 0; king_count <= pieces; ++king_count) {
        const std::vector<SquareSet> king_sets = sets_of(king_count, square_count);
        for (const SquareSet men : sets_of(pieces - king_count, man_squares)) {
            for (const SquareSet kings : king_sets) {
                add({men, kings});
            }
        }
    }
}

void SidePlacements::add(const SidePlacement& placement) {
    if (placement.is_possible()) {
        const Position alone = facing(placement, {});
        for (const Route& route : legal_routes(alone)) {
            steps_.push_back(placement_number(alone.after(route), Side::Black));
        }
    }
    placements_.push_back(placement);
    first_steps_.push_back(static_cast<std::uint32_t>(steps_.size()));
}

}  // namespace parlor::checkers::endgame
