#include "engine/search/review.hpp"

#include <algorithm>

namespace parlor {
namespace {

/// Every move gets a quick search, and only a suspected mistake gets the deeper one.
struct ReviewEfforts {
    Effort quick;
    Effort deep;
};

struct ExaminedMove {
    MoveReview review;
    Chances before;
    bool was_searched_deeply = false;
};

double drop_in(const Comparison& comparison) {
    if (comparison.best.move == comparison.played.move) {
        return 0;
    }
    return std::max(comparison.best.win_chance - comparison.played.win_chance, 0.0);
}

ExaminedMove examine_move(Analyst& analyst, const Match& at, Move move, ReviewEfforts efforts,
                          const std::stop_token& stop) {
    const Turn turn = at.state().turn();
    Comparison comparison = analyst.compare(at, move, efforts.quick, stop);
    const bool is_suspect = !turn.by_chance && grade_of(drop_in(comparison)) != Grade::Sound;
    if (is_suspect) {
        comparison = analyst.compare(at, move, efforts.deep, stop);
    }

    MoveReview review{.turn = turn, .after = comparison.after};
    if (turn.by_chance) {
        const std::size_t seat = index_of(turn.seat);
        review.change = comparison.after.at(seat) - comparison.before.at(seat);
    } else {
        review.change = 0 - drop_in(comparison);
        review.grade = grade_of(-review.change);
    }
    if (review.grade != Grade::Sound) {
        review.better = comparison.best;
        review.explanation = analyst.explain(at, comparison, stop);
        if (comparison.played.line.size() > 1) {
            review.refutation = comparison.played.line[1];
        }
    }
    return {review, comparison.before, is_suspect};
}

}  // namespace

Grade grade_of(double drop) {
    if (drop >= 0.15) {
        return Grade::Blunder;
    }
    if (drop >= 0.10) {
        return Grade::Mistake;
    }
    return drop >= 0.05 ? Grade::Inaccuracy : Grade::Sound;
}

MoveReview review_move(Analyst& analyst, const Match& at, Move move, const std::stop_token& stop) {
    return examine_move(analyst, at, move, {.quick = 40, .deep = 140}, stop).review;
}

Review review_game(Analyst& analyst, const Match& match, const std::stop_token& stop,
                   const std::function<void(const Review&)>& on_progress) {
    constexpr Effort all_quick_searches = 4'000;
    constexpr Effort longest_quick = 60;
    const Effort quick =
        std::clamp<Effort>(all_quick_searches / (match.length() + 1), 1, longest_quick);
    // Each deeper search takes a share of what is left, so a game full of mistakes ends in time
    // too.
    constexpr Effort shares = 10;
    Effort reserve = 4'000;

    Match at = match;
    at.go_to(0);
    Review review{.at_start = final_chances(at).value_or(even_chances(at.state()))};
    for (std::size_t ply = 0; ply < match.length(); ++ply) {
        const Effort deep = std::clamp(reserve / shares, 2 * quick, 6 * quick);
        ExaminedMove examined = examine_move(analyst, at, match.move_at(ply), {quick, deep}, stop);
        if (stop.stop_requested()) {
            break;
        }
        reserve -= examined.was_searched_deeply ? std::min(reserve, deep) : 0;
        if (ply == 0) {
            review.at_start = examined.before;
        }
        review.moves.push_back(std::move(examined.review));
        if (on_progress) {
            on_progress(review);
        }
        at.go_to(ply + 1);
    }
    return review;
}

}  // namespace parlor
