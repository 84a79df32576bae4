#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/search/analyst.hpp"

namespace parlor {

/// By how far a move lowers its player's winning chance: under 5 points, 5, 10 and 15.
enum class Grade : std::uint8_t { Sound, Inaccuracy, Mistake, Blunder };

/// How one move or roll changed the chances of winning.
struct MoveReview {
    Turn turn{};
    Chances after{};
    /// The mover's gain or loss of winning chance. For a move it is measured against the best
    /// move, and is never above 0. For a roll it is measured against the average roll: it is luck.
    double change = 0;
    /// A roll is always Sound.
    Grade grade = Grade::Sound;
    /// The best move and its line, unless the move was Sound.
    std::optional<Decision> better{};
    /// In plain words, what went wrong, where the line shows it. May be empty.
    std::string explanation{};
    /// The next move in the line that was judged, unless the move was Sound or the line ends.
    std::optional<Move> refutation{};
};

struct Review {
    Chances at_start{};
    /// One for each move that has been reviewed so far, in order.
    std::vector<MoveReview> moves{};
};

/// The grade of a move that lowers its player's winning chance by `drop`, from 0 to 1.
[[nodiscard]] Grade grade_of(double drop);

/// One move or roll from the match's current state, in about a tenth of a second. The answer is
/// meaningless after a stop.
[[nodiscard]] MoveReview review_move(Analyst& analyst, const Match& at, Move move,
                                     const std::stop_token& stop);

/// Every move up to the match's length, in about ten seconds at most. `on_progress`, which may be
/// empty, is called after each. After a stop the answer holds the moves that were finished.
[[nodiscard]] Review review_game(Analyst& analyst, const Match& match, const std::stop_token& stop,
                                 const std::function<void(const Review&)>& on_progress);

}  // namespace parlor
