#include "engine/checkers/computer_player.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

#include "engine/checkers/levels.hpp"
#include "engine/checkers/search.hpp"

namespace parlor::checkers {
namespace {

constexpr std::uint64_t most_table_entries = 1U << 20U;

/// Weighs each move separately, and overlooks the reply to some.
Decision choose_as_learner(const Root& root, const Skill& skill, const Request& request) {
    constexpr std::size_t table_entries = 1024;
    TranspositionTable table{table_entries};
    Budget budget{request.limits, request.stop};
    Search search{root, skill.judgement, table, budget};
    Random random{request.seed};
    const int depth = std::min(skill.depth, request.limits.depth.value_or(max_ply));

    Decision best;
    int best_appeal = std::numeric_limits<int>::min();
    for (const Route& route : legal_routes(root.position)) {
        const int considered = search.score_of(route, depth);
        const int at_a_glance = -evaluate(root.position.after(route), skill.judgement);
        // An oversight only ever hides a danger. Nobody overlooks a win that they have seen.
        const bool overlooks = random.percent(skill.oversight) && at_a_glance > considered;
        const int score = overlooks || budget.exhausted() ? at_a_glance : considered;
        const int appeal = score + (is_decisive(score) ? 0 : random.between(0, skill.vagueness));
        if (appeal > best_appeal) {
            best_appeal = appeal;
            best = {to_move(route), score, win_chance_of(score), depth};
        }
    }
    best.nodes = budget.nodes();
    best.elapsed = budget.elapsed();
    return best;
}

/// Extra threads search the same root in another order. They help only by filling the table.
Decision choose_by_search(const Root& root, const Request& request, TranspositionTable& table) {
    const auto run = [&](Budget& budget, std::uint64_t seed, const Search::Report& report) {
        RouteList routes = legal_routes(root.position);
        if (seed != 0) {
            Random{seed}.shuffle(routes);
        }
        // A forced move needs no thought, only a rough score.
        constexpr int forced_move_depth = 6;
        const int depth =
            request.limits.depth.value_or(routes.size() == 1 ? forced_move_depth : max_ply);
        return Search{root, Judgement::Full, table, budget}.deepen(routes, depth, report);
    };
    table.begin_search();

    std::atomic<std::uint64_t> helper_nodes = 0;
    std::vector<std::jthread> helpers;
    for (std::uint64_t id = 1; static_cast<int>(id) < request.limits.threads; ++id) {
        helpers.emplace_back([&, id](std::stop_token stop) {
            Budget until_stopped{{}, std::move(stop)};
            run(until_stopped, request.seed + id, {});
            helper_nodes += until_stopped.nodes();
        });
    }
    Budget budget{request.limits, request.stop};
    Decision decision = run(budget, request.seed, request.on_progress);
    helpers.clear();
    decision.nodes += helper_nodes;
    return decision;
}

}  // namespace

Decision ComputerPlayer::choose(const Match& match, const Request& request) {
    const Root root = Root::of(match);
    const Skill skill = skill_at(request.limits.level);
    Request leveled = request;
    leveled.limits = with_level_nodes(request.limits, skill.nodes);

    if (skill.is_learner()) {
        return choose_as_learner(root, skill, leveled);
    }
    // Play gains from variety among equal moves, but analysis to a set limit should be repeatable.
    if (request.limits.level == max_level && !request.limits.is_open()) {
        leveled.seed = 0;
    }
    if (leveled.limits.time && !leveled.limits.nodes) {
        if (!lasting_table_) {
            lasting_table_.emplace(most_table_entries);
        }
        return choose_by_search(root, leveled, *lasting_table_);
    }
    // Most nodes lie past the horizon and are never stored.
    const std::uint64_t stored = leveled.limits.nodes.value_or(4 * most_table_entries) / 4;
    TranspositionTable table{std::min(stored, most_table_entries)};
    return choose_by_search(root, leveled, table);
}

}  // namespace parlor::checkers
