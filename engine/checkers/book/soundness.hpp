#pragma once

// How the book judges a move, by its score and by the best score in the same position.
namespace parlor::checkers {

/// The computer plays a move that scores nearly as well as the best, or that leaves a level game
/// level.
[[nodiscard]] constexpr bool is_playable_score(int score, int best) {
    constexpr int margin = 3;
    constexpr int level = 7;
    return score >= best - margin || (best <= level && score >= -level);
}

/// The scores come from short searches, so a sound move may seem a good deal worse than that, and
/// more so if it leaves the mover safe. Every other move is a mistake.
[[nodiscard]] constexpr bool is_sound_score(int score, int best) {
    constexpr int margin = 10;
    constexpr int margin_while_safe = 20;
    constexpr int least_safe_score = -14;
    return score >= best - (score >= least_safe_score ? margin_while_safe : margin);
}

}  // namespace parlor::checkers
