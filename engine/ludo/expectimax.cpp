#include "engine/ludo/expectimax.hpp"

#include <algorithm>

#include "engine/ludo/network.hpp"

namespace parlor::ludo {
namespace {

/// Looking ahead seldom makes up more than this of the mover's chance. Moves differ less when the
/// game is nearly won or lost.
float doubt_about(float chance) {
    return 0.018F * chance * (1 - chance);
}

Chances chances_before_roll(const Position& position, int rolls, Budget& budget, Judge judge) {
    if (!budget.spend() || rolls == 0) {
        return judge == Judge::Learned ? Network::built_in().chances_of(position)
                                       : chances_of(position);
    }
    Chances mean;
    for (int die = 1; die <= six; ++die) {
        const Chances chances = chances_after_roll(position, die, rolls - 1, budget, judge);
        for (const Colour colour : all_colours) {
            mean[colour] += chances[colour] / six;
        }
    }
    return mean;
}

}  // namespace

PieceList distinct_moves(const Position& position) {
    const Places& places = position.pieces[position.mover];
    PieceList moves;
    for (const std::size_t piece : position.movable(position.die)) {
        if (std::ranges::find(places, places[piece]) == &places[piece]) {
            moves.push_back(piece);
        }
    }
    return moves;
}

Chances chances_after(const Position& position, std::size_t piece, int rolls, Budget& budget,
                      Judge judge) {
    const Position next = position.after_move(piece);
    if (next.has_finished(position.mover)) {
        Chances certain;
        certain[position.mover] = 1;
        return certain;
    }
    return chances_before_roll(next, rolls, budget, judge);
}

Chances chances_after_roll(const Position& position, int die, int rolls, Budget& budget,
                           Judge judge) {
    const Position rolled = position.after_roll(die);
    return rolled.must_roll() ? chances_before_roll(rolled, rolls, budget, judge)
                              : best_choice(rolled, rolls, budget, judge).chances;
}

PieceList candidate_moves(const Position& position, Budget& budget, Judge judge) {
    const PieceList moves = distinct_moves(position);
    if (judge == Judge::Heuristic || moves.size() == 1) {
        return moves;
    }
    std::array<float, pieces_each> at_a_glance{};
    for (const std::size_t piece : moves) {
        at_a_glance[piece] = chances_after(position, piece, 0, budget, judge)[position.mover];
    }
    const float best = std::ranges::max(at_a_glance);
    PieceList candidates;
    for (const std::size_t piece : moves) {
        if (best - at_a_glance[piece] <= doubt_about(best)) {
            candidates.push_back(piece);
        }
    }
    return candidates;
}

Choice best_choice(const Position& position, int rolls, Budget& budget, Judge judge) {
    const Colour mover = position.mover;
    Choice best;
    best.chances[mover] = -1;
    for (const std::size_t piece :
         rolls == 0 ? distinct_moves(position) : candidate_moves(position, budget, judge)) {
        const Chances chances = chances_after(position, piece, rolls, budget, judge);
        if (chances[mover] > best.chances[mover]) {
            best = {piece, chances};
        }
    }
    return best;
}

}  // namespace parlor::ludo
