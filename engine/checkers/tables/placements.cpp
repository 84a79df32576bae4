#include "engine/checkers/tables/placements.hpp"

#include "engine/draughts/moves.hpp"

namespace parlor::checkers::endgame {
namespace {

SquareSet turned_round(SquareSet squares, const Geometry& board) {
    SquareSet turned{};
    for (const Square square : squares) {
        turned |=
            SquareSet{board.square_with_index(board.square_count() - 1 - board.index_of(square))};
    }
    return turned;
}

/// Adds to `chosen` every set of `count` squares numbered up to `last`, in the order of their
/// ranks.
void list_sets(int count, int last, SquareSet chosen, const Geometry& board,
               std::vector<SquareSet>& sets) {
    if (count == 0) {
        sets.push_back(chosen);
        return;
    }
    for (int highest = count; highest <= last; ++highest) {
        list_sets(count - 1, highest - 1, chosen | SquareSet{board.square_with_index(highest - 1)},
                  board, sets);
    }
}

}  // namespace

std::vector<SquareSet> sets_of(int count, int last, const BoardRanks& ranks) {
    std::vector<SquareSet> sets;
    list_sets(count, last, {}, ranks.board, sets);
    return sets;
}

SidePlacement SidePlacement::turned_on(const BoardRanks& ranks) const {
    return {turned_round(men, ranks.board), turned_round(kings, ranks.board)};
}

SidePlacements::SidePlacements(int pieces, RuleSet set) : set_{set} {
    const BoardRanks& ranks = ranks_under(set);
    for (int king_count = 0; king_count <= pieces; ++king_count) {
        const std::vector king_sets = sets_of(king_count, ranks.board.square_count(), ranks);
        for (const SquareSet men : sets_of(pieces - king_count, ranks.man_squares, ranks)) {
            for (const SquareSet kings : king_sets) {
                add({men, kings});
            }
        }
    }
}

// `legal_routes` lists a flying king's steps in one direction together, the nearest first.
void SidePlacements::add(const SidePlacement& placement) {
    if (placement.is_possible()) {
        const Position alone = facing_under(placement, {}, set_);
        for (const Route& route : legal_routes(alone)) {
            const auto direction = static_cast<Direction>(route.directions);
            const bool is_next = alone.geometry().neighbor(route.from, direction) == route.to;
            steps_.push_back(placement_number(alone.after(route), Side::Black) +
                             (is_next ? 0 : flies_on));
        }
    }
    placements_.push_back(placement);
    first_steps_.push_back(static_cast<std::uint32_t>(steps_.size()));
}

}  // namespace parlor::checkers::endgame
