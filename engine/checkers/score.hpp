#pragma once

#include <cmath>
#include <cstdlib>

// Scores are for the side to move, in hundredths of a man.
namespace parlor::checkers {

inline constexpr int man_value = 100;

/// No line is followed further than this.
inline constexpr int max_ply = 127;

/// A win n plies from the root scores `win_score - n`, so that the quickest is preferred.
inline constexpr int win_score = 30000;
inline constexpr int infinite_score = win_score + 1;

/// Added to an estimate where the tables know of a win, but not how far off it is.
inline constexpr int known_win_score = 10000;

[[nodiscard]] constexpr int loss_in(int plies) {
    return plies - win_score;
}

[[nodiscard]] inline bool is_decisive(int score) {
    return std::abs(score) >= win_score - 8 * max_ply;
}

/// Whether it is a win or a loss for certain, at a known distance or not.
[[nodiscard]] inline bool is_certain(int score) {
    return std::abs(score) >= known_win_score / 2;
}

/// The same score with its distance counted from `plies` earlier. The table keeps distances from
/// the stored position, because another line may reach that position at another ply.
[[nodiscard]] inline int seen_from_earlier(int score, int plies) {
    if (!is_decisive(score)) {
        return score;
    }
    return score > 0 ? score - plies : score + plies;
}

/// The curve to which the network was fitted, on which one man up is worth 88%.
[[nodiscard]] inline double win_chance_of(int score) {
    return (1 + std::tanh(static_cast<double>(score) / man_value)) / 2;
}

}  // namespace parlor::checkers
