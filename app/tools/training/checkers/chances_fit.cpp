#include "app/tools/training/checkers/chances_fit.hpp"

#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "app/tools/training/checkers/engine_names.hpp"
#include "engine/checkers/study/result_model.hpp"
#include "engine/checkers/study/study_search.hpp"

namespace parlor::app::training::checkers {
namespace {

/// A score, and the result for the same side: 1, 0 or -1.
struct ScoredResult {
    int score = 0;
    int result = 0;
};

/// A few random moves, after which neither side is more than a man ahead.
Root unequal_opening(RuleSet rules, StudySearch& search, Random& random) {
    for (;;) {
        Root root{Position::initial_under({.rule_set = rules})};
        for (auto plies = 4 + random.below(9); plies > 0 && !legal_routes(root.position).empty();
             --plies) {
            root.play(random.pick(legal_routes(root.position)));
        }
        if (!legal_routes(root.position).empty() &&
            std::abs(search.best(root).score) <= man_value) {
            return root;
        }
    }
}

void add_scored_game(Root root, StudySearch& search, std::vector<ScoredResult>& samples) {
    constexpr int resigning_score = 5 * man_value;
    const std::size_t first = samples.size();
    int result = 0;
    while (result == 0 && !root.is_drawn()) {
        const Decision best = search.best(root);
        samples.push_back({best.score});
        root.play(to_route(best.move));
        result = best.score / resigning_score;
    }
    result = std::clamp(result, -1, 1);
    for (std::size_t index = samples.size(); index-- > first; result = -result) {
        samples[index].result = result;
    }
}

double log_loss(const ResultModel& model, const std::vector<ScoredResult>& samples) {
    double sum = 0;
    for (const auto [score, result] : samples) {
        const ResultChances chances = model.chances(score);
        const double decided = result > 0 ? chances.win : chances.loss;
        sum -= std::log(std::max(result == 0 ? chances.draw() : decided, 1e-4));
    }
    return sum / static_cast<double>(samples.size());
}

}  // namespace

void fit_chances(const ChancesPlan& plan, std::ostream& output) {
    Random random{1};
    StudySearch search{plan.nodes};
    std::vector<ScoredResult> samples;
    for (int game = 0; game < plan.games; ++game) {
        add_scored_game(unequal_opening(plan.rules, search, random), search, samples);
    }
    ResultModel best;
    double least_loss = HUGE_VAL;
    for (int lead = 20; lead <= 140; ++lead) {
        for (int spread = 5; spread <= 50; ++spread) {
            const ResultModel model{static_cast<double>(lead), static_cast<double>(spread)};
            if (const double loss = log_loss(model, samples); loss < least_loss) {
                best = model;
                least_loss = loss;
            }
        }
    }
    output << fmt::format("{}: winning lead {}, spread {}, log loss {:.3f} over {} positions\n",
                          rules_of(plan.rules).name, best.winning_lead, best.spread, least_loss,
                          samples.size());
}

}  // namespace parlor::app::training::checkers
