#include "engine/ludo/expectimax.hpp"

#include <algorithm>

namespace parlor::ludo {
namespace {

Chances chances_before_roll(const Position& position, int rolls, Budget& budget) {
    if (!budget.spend() || rolls == 0) {
        return chances_of(position);
    }
    Chances mean;
    for (int die = 1; die <= six; ++die) {
        const Chances chances = chances_after_roll(position, die, rolls - 1, budget);
        for (const Colour colour : all_colours) {
            mean[colour] += chances[colour] / six;
        }
    }
    return mean;
}

}  // namespace

Chances chances_after(const Position& position, std::size_t piece, int rolls, Budget& budget) {
    const Position next = position.after_move(piece);
    if (next.has_finished(position.mover)) {
        Chances certain;
        certain[position.mover] = 1;
        return certain;
    }
    return chances_before_roll(next, rolls, budget);
}

Chances chances_after_roll(const Position& position, int die, int rolls, Budget& budget) {
    const Position rolled = position.after_roll(die);
    return rolled.must_roll() ? chances_before_roll(rolled, rolls, budget)
                              : best_choice(rolled, rolls, budget).chances;
}

Choice best_choice(const Position& position, int rolls, Budget& budget) {
    const Colour mover = position.mover;
    const Places& places = position.pieces[mover];
    Choice best;
    best.chances[mover] = -1;
    for (const std::size_t piece : position.movable(position.die)) {
        // Pieces on one place all have the same move.
        if (std::ranges::find(places, places[piece]) != &places[piece]) {
            continue;
        }
        const Chances chances = chances_after(position, piece, rolls, budget);
        if (chances[mover] > best.chances[mover]) {
            best = {piece, chances};
        }
    }
    return best;
}

}  // namespace parlor::ludo
