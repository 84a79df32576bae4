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

    MoveReview review{.turn = turn,
                      .after = comparison.after,
                      .draw_after = analyst.draw_chance(at.state(), comparison.played)};
    if (turn.by_chance) {
        const std::size_t seat = index_of(turn.seat);
        review.change = comparison.after.at(seat) - comparison.before.at(seat);
    } else {
        review.change = 0 - drop_in(comparison);
        review.grade = grade_of(-review.change);
    }
    if (review.grade != Grade::Sound) {
        review.better = comparison.best;
        review.line = comparison.played.line.empty() ? std::vector{move} : comparison.played.line;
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

std::optional<std::size_t> turning_point_of(const Review& review) {
    // Below `lost`, a loss is likelier than not. Above `held`, it is unlikely.
    constexpr double lost = 0.25;
    constexpr double held = 0.4;
    const std::vector<MoveReview>& moves = review.moves;
    if (moves.empty() || review.at_start.size() != 2 ||
        std::ranges::any_of(moves, [](const MoveReview& move) { return move.turn.by_chance; })) {
        return std::nullopt;
    }
    const std::size_t loser = moves.back().after[0] < moves.back().after[1] ? 0 : 1;
    std::size_t ply = moves.size();
    while (ply > 0 && moves[ply - 1].after[loser] <= lost) {
        --ply;
    }
    if (ply == moves.size() || (ply == 0 && review.at_start[loser] <= lost)) {
        return std::nullopt;
    }
    // If the game slipped away over several moves, the worst of them is the one to learn from.
    std::optional<std::size_t> worst;
    for (++ply; ply > 0 && moves[ply - 1].after[loser] < held; --ply) {
        const MoveReview& move = moves[ply - 1];
        if (index_of(move.turn.seat) == loser && move.grade != Grade::Sound &&
            (!worst || move.change < moves[*worst].change)) {
            worst = ply - 1;
        }
    }
    return worst;
}

Review review_game(Analyst& analyst, const Match& match, const std::stop_token& stop,
                   const std::function<void(const Review&)>& on_progress) {
    return analyst.Analyst::review(match, {.stop = stop, .on_progress = on_progress});
}

Review Analyst::review(const Match& match, const ReviewRequest& request) {
    constexpr Effort all_quick_searches = 4'000;
    constexpr Effort longest_quick = 60;
    const Effort factor = request.is_deep ? ReviewRequest::deep_factor : 1;
    const Effort quick =
        factor * std::clamp<Effort>(all_quick_searches / (match.length() + 1), 1, longest_quick);
    // Each deeper search takes a share of what is left, so a game full of mistakes ends in time
    // too.
    constexpr Effort shares = 10;
    Effort reserve = factor * 4'000;

    Match at = match;
    at.go_to(0);
    Review review{.at_start = final_chances(at).value_or(even_chances(at.state()))};
    for (std::size_t ply = 0; ply < match.length(); ++ply) {
        const Effort deep = std::clamp(reserve / shares, 2 * quick, 6 * quick);
        ExaminedMove examined =
            examine_move(*this, at, match.move_at(ply), {quick, deep}, request.stop);
        if (request.stop.stop_requested()) {
            break;
        }
        reserve -= examined.was_searched_deeply ? std::min(reserve, deep) : 0;
        if (ply == 0) {
            review.at_start = examined.before;
        }
        review.moves.push_back(std::move(examined.review));
        review.progress = static_cast<double>(ply + 1) / static_cast<double>(match.length());
        if (request.on_progress) {
            request.on_progress(review);
        }
        at.go_to(ply + 1);
    }
    review.turning_point = turning_point_of(review);
    return review;
}

}  // namespace parlor
