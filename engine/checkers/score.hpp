#pragma once

#include <algorithm>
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

/// A network's output y means that the mover expects the result tanh(y), from -1 for a loss to 1
/// for a win. One man up is about 1, and nearly wins, so further men add little. Past one man a
/// score is stretched by this much, to keep it close to a count of men.
inline constexpr int lead_stretch = 3;

/// The score for an output of so many hundredths.
[[nodiscard]] constexpr int score_of_output(int hundredths) {
    constexpr int largest_estimate = 2000;
    const int within_a_man = std::clamp(hundredths, -man_value, man_value);
    return std::clamp(within_a_man + lead_stretch * (hundredths - within_a_man), -largest_estimate,
                      largest_estimate);
}

[[nodiscard]] constexpr double output_of_score(int score) {
    const int within_a_man = std::clamp(score, -man_value, man_value);
    return (within_a_man + static_cast<double>(score - within_a_man) / lead_stretch) / man_value;
}

/// With a draw counted as half. One man up is worth 88%.
[[nodiscard]] inline double win_chance_of(int score) {
    return (1 + std::tanh(output_of_score(score))) / 2;
}

}  // namespace parlor::checkers
