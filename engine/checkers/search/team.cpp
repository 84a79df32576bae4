#include "engine/checkers/search/team.hpp"

#include <atomic>
#include <thread>

namespace parlor::checkers {

Decision search_together(const Root& root, const RouteList& routes, Mind& mind, SearchTable& table,
                         Budget& budget, const Request& request) {
    // A forced move needs no thought, only a rough score.
    constexpr int forced_move_depth = 6;
    const int depth = std::min(
        request.limits.depth.value_or(routes.size() == 1 ? forced_move_depth : max_ply), max_ply);
    const auto team = request.limits.threads > 1 ? std::make_unique<Teamwork>() : nullptr;
    table.begin_search();

    std::atomic<std::uint64_t> helper_nodes = 0;
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < request.limits.threads; ++thread) {
        helpers.emplace_back([&, own_mind = mind](std::stop_token stop) mutable {
            Budget until_stopped{{}, std::move(stop)};
            Search{root, own_mind, table, until_stopped, team.get()}.deepen(routes, depth);
            helper_nodes += until_stopped.nodes();
        });
    }
    Decision decision =
        Search{root, mind, table, budget, team.get()}.deepen(routes, depth, request.on_progress);
    helpers.clear();
    decision.nodes += helper_nodes;
    return decision;
}

}  // namespace parlor::checkers
