#pragma once

#include <cstddef>

#include "engine/ludo/heuristic.hpp"
#include "engine/search/budget.hpp"

namespace parlor::ludo {

/// A move, and everybody's chances after it.
struct Choice {
    std::size_t piece = 0;
    Chances chances{};
};

/// The chances after the mover moves `piece`, averaged over the next `rolls` rolls, with each
/// colour moving as is best for itself. With no rolls this is the heuristic's own opinion, which
/// needs no budget; otherwise the answer is void if the budget runs out.
[[nodiscard]] Chances chances_after(const Position& position, std::size_t piece, int rolls,
                                    Budget& budget);

/// The same after the mover rolls `die` and makes the best of it.
[[nodiscard]] Chances chances_after_roll(const Position& position, int die, int rolls,
                                         Budget& budget);

/// The move for which `chances_after` promises the mover most. The die must have been rolled.
[[nodiscard]] Choice best_choice(const Position& position, int rolls, Budget& budget);

}  // namespace parlor::ludo
