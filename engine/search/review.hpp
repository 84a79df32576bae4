#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/core/released_fields.hpp"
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
    /// That whole line, starting with the move itself, unless the move was Sound.
    std::vector<Move> line{};
    /// The part of `after` that is a draw.
    double draw_after = 0;
    /// How far the two lines must be followed to see what the explanation says, if that is far.
    std::size_t plies_explained = 0;
};

template <>
struct ReleasedFields<MoveReview> {
    static auto of(auto& move) {
        return std::tie(move.turn, move.after, move.change, move.grade, move.better,
                        move.explanation, move.refutation);
    }
};

struct Review {
    Chances at_start{};
    /// One for each move that has been reviewed so far, in order.
    std::vector<MoveReview> moves{};
    /// The index of the move with which a held game became a lost one for good.
    std::optional<std::size_t> turning_point{};
    /// How much of the work is done, from 0 to 1. Until all is, any verdict may still change.
    double progress = 0;
};

template <>
struct ReleasedFields<Review> {
    static auto of(auto& review) { return std::tie(review.at_start, review.moves); }
};

struct ReviewRequest {
    /// A deep review does this many times the usual work.
    static constexpr std::uint64_t deep_factor = 8;

    bool is_deep = false;
    /// With more than one, the answer may differ a little from run to run.
    int threads = 1;
    std::stop_token stop{};
    /// May be empty.
    std::function<void(const Review&)> on_progress{};
};

/// Empty unless the game is for two, has no dice and ends with one side lost by a move of its own.
[[nodiscard]] std::optional<std::size_t> turning_point_of(const Review& review);

/// The grade of a move that lowers its player's winning chance by `drop`, from 0 to 1.
[[nodiscard]] Grade grade_of(double drop);

/// One move or roll from the match's current state, in about a tenth of a second. The answer is
/// meaningless after a stop.
[[nodiscard]] MoveReview review_move(Analyst& analyst, const Match& at, Move move,
                                     const std::stop_token& stop);

/// Every move up to the match's length, in order, in about ten seconds at most. `on_progress`,
/// which may be empty, is called after each. After a stop the answer holds the moves that were
/// finished. `Analyst::review` may know a better way.
[[nodiscard]] Review review_game(Analyst& analyst, const Match& match, const std::stop_token& stop,
                                 const std::function<void(const Review&)>& on_progress);

}  // namespace parlor
