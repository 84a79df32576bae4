#include "engine/ludo/expectimax.hpp"

#include <algorithm>

#include "engine/ludo/network.hpp"

namespace parlor::ludo {
namespace {

/// Looking ahead seldom makes up more than this of the mover's chance. Moves differ less when the
/// game is nearly won or lost.
float pruning_margin(float chance) {
    return 0.018F * chance * (1 - chance);
}

Chances chances_before_roll(const Position& position, int rolls, Budget& budget,
                            Evaluation evaluation) {
    if (!budget.spend() || rolls == 0) {
        return evaluation == Evaluation::Learned
                   ? Network::built_in_for(position.setup.house).chances_of(position)
                   : chances_of(position);
    }
    Chances mean;
    for (int die = 1; die <= six; ++die) {
        const Chances chances = chances_after_roll(position, die, rolls - 1, budget, evaluation);
        for (const PlayerColor color : all_colors) {
            mean[color] += chances[color] / six;
        }
    }
    return mean;
}

}  // namespace

PieceList distinct_moves(const Position& position) {
    const Places& places = position.pieces[position.mover];
    PieceList moves;
    for (const std::size_t piece : position.movable(position.die)) {
        if (&*std::ranges::find(places, places[piece]) == &places[piece]) {
            moves.push_back(piece);
        }
    }
    return moves;
}

Chances chances_after(const Position& position, std::size_t piece, int rolls, Budget& budget,
                      Evaluation evaluation) {
    const Position next = position.after_move(piece);
    if (next.has_finished(position.mover)) {
        Chances certain;
        certain[position.mover] = 1;
        return certain;
    }
    return chances_before_roll(next, rolls, budget, evaluation);
}

Chances chances_after_roll(const Position& position, int die, int rolls, Budget& budget,
                           Evaluation evaluation) {
    const Position rolled = position.after_roll(die);
    return rolled.must_roll() ? chances_before_roll(rolled, rolls, budget, evaluation)
                              : best_choice(rolled, rolls, budget, evaluation).chances;
}

PieceList candidate_moves(const Position& position, Budget& budget, Evaluation evaluation) {
    const PieceList moves = distinct_moves(position);
    if (evaluation == Evaluation::Heuristic || moves.size() == 1) {
        return moves;
    }
    std::array<float, pieces_each> static_chances{};
    for (const std::size_t piece : moves) {
        static_chances[piece] =
            chances_after(position, piece, 0, budget, evaluation)[position.mover];
    }
    const float best = std::ranges::max(static_chances);
    PieceList candidates;
    for (const std::size_t piece : moves) {
        if (best - static_chances[piece] <= pruning_margin(best)) {
            candidates.push_back(piece);
        }
    }
    return candidates;
}

Choice best_choice(const Position& position, int rolls, Budget& budget, Evaluation evaluation) {
    const PlayerColor mover = position.mover;
    Choice best;
    best.chances[mover] = -1;
    for (const std::size_t piece :
         rolls == 0 ? distinct_moves(position) : candidate_moves(position, budget, evaluation)) {
        const Chances chances = chances_after(position, piece, rolls, budget, evaluation);
        if (chances[mover] > best.chances[mover]) {
            best = {piece, chances};
        }
    }
    return best;
}

}  // namespace parlor::ludo
