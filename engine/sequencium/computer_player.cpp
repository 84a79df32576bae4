#include "engine/sequencium/computer_player.hpp"

#include "engine/sequencium/levels.hpp"
#include "engine/sequencium/state.hpp"

namespace parlor::sequencium {
namespace {

/// Enough to find nearly every longest chain, without stalling on the rare hard region.
constexpr std::uint64_t chain_retry_limit = 2'000;

/// Nodes cost more on a larger grid, and a level should take about as long on any.
std::uint64_t scaled_to_grid(std::uint64_t nodes, const Position& position) {
    constexpr std::uint64_t usual_cells = 36;
    constexpr std::uint64_t large_set_cost = 3;
    const auto cells = static_cast<std::uint64_t>(position.lattice().all().size());
    const std::uint64_t cost = cells > SmallSet::capacity ? cells * large_set_cost : cells;
    return nodes * usual_cells / std::max(cost, usual_cells);
}

/// Clearing a table takes time too, so it is no larger than the search can fill.
std::size_t table_entries(const Limits& limits) {
    constexpr std::uint64_t most_entries = 1U << 20U;
    constexpr std::uint64_t nodes_per_entry = 4;
    constexpr std::uint64_t entries_per_millisecond = 1'000;
    std::uint64_t entries = limits.nodes ? *limits.nodes / nodes_per_entry : most_entries;
    if (limits.time) {
        entries = std::min(
            entries, static_cast<std::uint64_t>(limits.time->count()) * entries_per_millisecond);
    }
    return std::min(entries, most_entries);
}

/// Weighs each cell separately, and not very well.
template <typename Set>
Decision choose_as_learner(const BasicPosition<Set>& position, Search<Set>& search,
                           const Budget& budget, Skill skill, Random random) {
    Decision best;
    int best_noisy_score = std::numeric_limits<int>::min();
    for (const Index cell : position.frontier(position.mover())) {
        int score = search.score_of(cell, skill.depth);
        score = budget.exhausted() ? search.score_of(cell, 1) : score;
        const int noisy_score = lead_of(score) + random.between(0, skill.vagueness);
        if (noisy_score > best_noisy_score) {
            best_noisy_score = noisy_score;
            best = {to_move(position.best_entry(cell)), lead_of(score),
                    win_chance_of(score, position.empty_cells().size()), skill.depth};
        }
    }
    best.nodes = budget.nodes();
    best.elapsed = budget.elapsed();
    best.line = {best.move};
    return best;
}

}  // namespace

Decision ComputerPlayer::choose(const Match& match, const Request& request) {
    Skill skill = skill_at(request.limits.level);
    skill.depth = std::min(skill.depth, request.limits.depth.value_or(full_depth));
    const Position& root = position_of(match.state());
    const Limits limits = with_level_nodes(request.limits, scaled_to_grid(skill.nodes, root));
    Budget budget{limits, request.stop};
    constexpr std::size_t learner_entries = 1024;
    TranspositionTable table{skill.is_learner() ? learner_entries : table_entries(limits)};

    return with_fastest_form(root, [&](const auto& position) {
        Search search{position, chain_retry_limit, table, budget};
        return skill.is_learner()
                   ? choose_as_learner(position, search, budget, skill, Random{request.seed})
                   : search.deepen(skill.depth, request.seed, request.on_progress);
    });
}

}  // namespace parlor::sequencium
