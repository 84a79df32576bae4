#pragma once

#include <cmath>
#include <cstdlib>

namespace parlor::sequencium {

/// Scores are the mover's lead at the end of the game, and a lead of one is this much.
inline constexpr int point = 100;
/// Added to a lead that is certain, so that it outranks any estimate.
inline constexpr int certainty = 15'000;
inline constexpr int infinite_score = 30'000;

[[nodiscard]] constexpr int certain_score(int lead) {
    if (lead == 0) {
        return 0;
    }
    return lead * point + (lead > 0 ? certainty : -certainty);
}

[[nodiscard]] inline bool is_certain(int score) {
    return std::abs(score) > certainty;
}

/// The score without the bonus for certainty.
[[nodiscard]] inline int lead_of(int score) {
    return is_certain(score) ? score - (score > 0 ? certainty : -certainty) : score;
}

/// The more cells are left, the less an estimated lead means.
[[nodiscard]] inline double win_chance_of(int score, int empty_cells) {
    if (is_certain(score)) {
        return score > 0 ? 1 : 0;
    }
    const double spread = (0.5 + 0.08 * empty_cells) * point;
    return 1 / (1 + std::exp(-score / spread));
}

}  // namespace parlor::sequencium
