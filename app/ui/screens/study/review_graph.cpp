#include "app/ui/screens/study/review_graph.hpp"

#include <algorithm>
#include <iterator>

#include "app/review/review_text.hpp"
#include "app/session/numbering.hpp"
#include "app/ui/screens/study/result_shares.hpp"
#include "engine/core/translation.hpp"

namespace parlor::app::ui {

Graph graph_of(const Review& review, const Match& match, const BoardPresenter& board) {
    Graph graph{.steps = match.length() + 1};
    const bool has_draws = std::ranges::any_of(
        review.moves, [](const MoveReview& move) { return move.draw_after > 0; });
    const auto bands = [&](const Chances& chances, double draw) {
        std::vector<Share> seats = seat_shares(chances, board);
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            seats[seat].name = board.names()[seat_at(seat)];
        }
        return has_draws ? with_draw_between(seats, draw) : seats;
    };
    const auto add_step = [&graph](const std::vector<Share>& step) {
        std::ranges::transform(step, std::back_inserter(graph.shares.emplace_back()), &Share::size);
    };
    if (!review.at_start.empty()) {
        const std::vector<Share> at_start =
            bands(review.at_start, has_draws ? review.moves.front().draw_after : 0);
        add_step(at_start);
        std::ranges::transform(at_start, std::back_inserter(graph.colors), &Share::color);
        std::ranges::transform(at_start, std::back_inserter(graph.names), &Share::name);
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
        add_step(bands(move.after, move.draw_after));
    }
    graph.first_label = tr("Winning chances");
    graph.last_label =
        tr_plural("{count} move", "{count} moves",
                  static_cast<std::uint64_t>(move_number(match, match.length() - 1)));
    return graph;
}

}  // namespace parlor::app::ui
