#include "engine/checkers/book/move_scores.hpp"

#include <algorithm>

#include "engine/checkers/search/search.hpp"

namespace parlor::checkers {
namespace {

/// The worse a move is, the less its exact score matters.
int depth_for_loss(int depth, int loss) {
    constexpr int full_depth_loss = 8;
    constexpr int loss_for_a_ply = 6;
    constexpr int least_reduced_depth = 4;
    const int reduction = std::clamp((loss - full_depth_loss) / loss_for_a_ply, 0, depth / 2);
    return std::max(depth - reduction, std::min(depth, least_reduced_depth));
}

}  // namespace

std::optional<Book::Choices> score_every_move(const Position& position, std::uint64_t nodes,
                                              const std::stop_token& stop) {
    struct Scored {
        Book::Choice choice;
        int depth = 0;
    };
    std::vector<Scored> moves;
    for (const Route& route : legal_routes(position)) {
        moves.push_back({{route, 0}});
    }
    ThreadState thread_state;
    SearchTable table{std::clamp<std::size_t>(nodes / 2, 1U << 10U, 1U << 23U)};
    Budget budget{{}, stop};
    Search search{{position}, thread_state, table, budget};

    // A depth is always finished, so that the scores can be compared. That takes about half as
    // many nodes as all the depths before it.
    for (int depth = 1; depth < max_ply / 2 && (depth == 1 || budget.nodes() < nodes * 4 / 5);
         ++depth) {
        // Each new score may change which move is best, and so how deep the others must go.
        for (bool is_finished = false; !is_finished;) {
            const int best = moves.front().choice.score;
            const auto next = std::ranges::find_if(moves, [&](const Scored& move) {
                return move.depth < depth_for_loss(depth, best - move.choice.score);
            });
            is_finished = next == moves.end();
            if (!is_finished) {
                next->depth = depth_for_loss(depth, best - next->choice.score);
                next->choice.score = search.score_of(next->choice.route, next->depth);
                std::ranges::stable_sort(moves, std::greater{},
                                         [](const Scored& move) { return move.choice.score; });
            }
            if (budget.exhausted()) {
                return std::nullopt;
            }
        }
    }
    Book::Choices choices;
    for (const Scored& move : moves) {
        choices.push_back(move.choice);
    }
    return choices;
}

}  // namespace parlor::checkers
