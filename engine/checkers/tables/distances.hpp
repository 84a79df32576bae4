#pragma once

#include <optional>

#include "engine/core/solver.hpp"
#include "engine/draughts/position.hpp"

namespace parlor::checkers::endgame {

inline constexpr int most_distance_pieces = 4;

/// On the large board they would take seconds to work out, and its wins are short enough for a
/// search.
[[nodiscard]] constexpr bool has_distances(Variant variant) {
    return !variant.captures_are_optional && variant.rules().geometry.width() == board_extent.width;
}

/// The plies to the end with best play, odd if the mover wins, and empty for a draw. The position
/// has at most `most_distance_pieces`, one of them the waiter's. The first call for a split works
/// out that whole split, in a tenth of a second under English rules, and half a second
/// under the others on that board.
[[nodiscard]] std::optional<int> distance_to_end(const Position& position);

[[nodiscard]] constexpr Verdict verdict_of(std::optional<int> distance) {
    if (!distance) {
        return Verdict::Draw;
    }
    return *distance % 2 == 1 ? Verdict::Win : Verdict::Loss;
}

using parlor::opposite;

}  // namespace parlor::checkers::endgame
