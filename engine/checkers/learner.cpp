#include "engine/checkers/learner.hpp"

#include <algorithm>
#include <limits>

#include "engine/checkers/search/search.hpp"

namespace parlor::checkers {

Decision choose_as_learner(const Root& root, const Handicap& faults, const Request& request) {
    constexpr std::size_t table_entries = 1024;
    SearchTable table{table_entries};
    Budget budget{request.limits, request.stop};
    ThreadState thread_state{faults.is_naive ? Evaluator{nullptr} : Evaluator::built_in()};
    Search search{root, thread_state, table, budget};
    Random random{request.seed};
    const int depth = std::min(faults.depth, request.limits.depth.value_or(max_ply));

    Decision best;
    int best_noisy_score = std::numeric_limits<int>::min();
    for (const Route& route : legal_routes(root.position)) {
        const int searched_score = search.score_of(route, depth);
        const int static_score = -thread_state.evaluator.score(root.position.after(route));
        // An oversight only ever hides a danger. Nobody overlooks a win that they have seen.
        const bool overlooks = random.percent(faults.oversight) && static_score > searched_score;
        const int score = overlooks || budget.exhausted() ? static_score : searched_score;
        const int noisy_score =
            score + (is_decisive(score) ? 0 : random.between(0, faults.vagueness));
        if (noisy_score > best_noisy_score) {
            best_noisy_score = noisy_score;
            best = {to_move(route), score, win_chance_of(score), depth};
        }
    }
    best.nodes = budget.nodes();
    best.elapsed = budget.elapsed();
    return best;
}

bool has_only_to_finish(const Position& position) {
    constexpr int few = 3;
    const int theirs = position.pieces(other(position.mover)).size();
    const int lead = position.pieces(position.mover).size() - theirs;
    return theirs <= few && lead >= (theirs == few ? 2 : 1);
}

}  // namespace parlor::checkers
