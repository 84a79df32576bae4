#include "app/ui/screens/study/review_graph.hpp"

#include <algorithm>

#include "app/review/review_text.hpp"
#include "app/session/numbering.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {
namespace {

Chances with_draw_between(const Chances& chances, double draw) {
    draw = std::min({draw, 2 * chances.front(), 2 * chances.back()});
    return {chances.front() - draw / 2, draw, chances.back() - draw / 2};
}

}  // namespace

Graph graph_of(const Review& review, const Match& match, const BoardPresenter& board) {
    Graph graph{.steps = match.length() + 1};
    const bool has_draws = std::ranges::any_of(
        review.moves, [](const MoveReview& move) { return move.draw_after > 0; });
    if (!review.at_start.empty()) {
        graph.shares.push_back(
            has_draws ? with_draw_between(review.at_start, review.moves.front().draw_after)
                      : review.at_start);
    }
    for (const MoveReview& move : review.moves) {
        if (move.grade != Grade::Sound) {
            // With draws, the mark is on the edge of the wins of the side that was or is ahead.
            const bool is_first_ahead = move.after.front() + graph.shares.back().front() >
                                        move.after.back() + graph.shares.back().back();
            const std::size_t band =
                has_draws ? static_cast<std::size_t>(!is_first_ahead)
                          : std::min(index_of(move.turn.seat), move.after.size() - 2);
            graph.marks.push_back({graph.shares.size(), band, grade_mark(move.grade)});
        }
        graph.shares.push_back(has_draws ? with_draw_between(move.after, move.draw_after)
                                         : move.after);
    }
    while (graph.colors.size() < review.at_start.size()) {
        const Seat seat = seat_at(graph.colors.size());
        graph.colors.push_back(board.color_of(seat));
        graph.names.push_back(board.names()[seat]);
    }
    if (has_draws) {
        graph.colors.insert(graph.colors.begin() + 1,
                            mix(graph.colors.front(), graph.colors.back(), 0.5F));
        graph.names.insert(graph.names.begin() + 1, tr("Draw"));
    }
    graph.first_label = tr("Winning chances");
    graph.last_label =
        tr_plural("{count} move", "{count} moves",
                  static_cast<std::uint64_t>(move_number(match, match.length() - 1)));
    return graph;
}

}  // namespace parlor::app::ui
