#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/ludo/heuristic.hpp"
#include "engine/search/budget.hpp"

namespace parlor::ludo {

/// The evaluation function that a search uses at its leaves.
enum class Evaluation : std::uint8_t {
    Heuristic,
    /// It is trusted further: a move that it finds clearly worse than another is not searched.
    Learned,
};

/// A move, and everybody's chances after it.
struct Choice {
    std::size_t piece = 0;
    Chances chances{};
};

/// The movable pieces, but only the first on each place, since the others have the same move. The
/// die must have been rolled.
[[nodiscard]] PieceList distinct_moves(const Position& position);

/// The chances after the mover moves `piece`, averaged over the next `rolls` rolls, with each
/// colour moving as is best for itself. With no rolls this is the static evaluation, which needs
/// no budget; otherwise the answer is meaningless if the budget runs out.
[[nodiscard]] Chances chances_after(const Position& position, std::size_t piece, int rolls,
                                    Budget& budget, Evaluation evaluation = Evaluation::Heuristic);

/// The same after the mover rolls `die` and makes the best of it.
[[nodiscard]] Chances chances_after_roll(const Position& position, int die, int rolls,
                                         Budget& budget,
                                         Evaluation evaluation = Evaluation::Heuristic);

/// The distinct moves that deserve a search.
[[nodiscard]] PieceList candidate_moves(const Position& position, Budget& budget,
                                        Evaluation evaluation);

/// The move for which `chances_after` promises the mover most. The die must have been rolled.
[[nodiscard]] Choice best_choice(const Position& position, int rolls, Budget& budget,
                                 Evaluation evaluation = Evaluation::Heuristic);

// The names of version 0.1.
using Judge [[deprecated("use Evaluation")]] = Evaluation;

}  // namespace parlor::ludo
