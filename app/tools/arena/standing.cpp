#include "app/tools/arena/standing.hpp"

#include <cmath>

namespace parlor::app {
namespace {

double points_for(Result result) {
    return static_cast<int>(result) / 2.0;
}

/// How many tosses of a coin would measure the score as closely as these games do. The two games of
/// a pair are not independent, so this comes from the spread between whole pairs.
double equivalent_trials(const Results& results, double score) {
    const double pairs = static_cast<double>(results.size()) / 2;
    const double coin_variance = score * (1 - score);
    if (pairs <= 1 || coin_variance == 0) {
        return pairs;
    }
    std::map<std::size_t, double> deviations;
    for (const auto& [number, game] : results) {
        deviations[number / 2] += (points_for(game.result) - score) / 2;
    }
    // One pair's variance is added, or a few equal pairs would give an interval of no width.
    double squares = coin_variance;
    for (const auto& [pair, deviation] : deviations) {
        squares += deviation * deviation;
    }
    return coin_variance * pairs * pairs / squares;
}

double elo_of(double score) {
    return 400 * (std::log10(score) - std::log10(1 - score));
}

}  // namespace

Estimate wilson_interval(double share, double trials) {
    constexpr double z = 1.959964;
    const double shrinkage = z * z / trials;
    const double center = (share + shrinkage / 2) / (1 + shrinkage);
    const double radius =
        std::sqrt(shrinkage * share * (1 - share) + shrinkage * shrinkage / 4) / (1 + shrinkage);
    return {share, share == 0 ? 0 : center - radius, share == 1 ? 1 : center + radius};
}

Standing Standing::of(const Results& results) {
    Standing standing;
    for (const auto& [number, game] : results) {
        const int forfeits = game.by_forfeit ? 1 : 0;
        switch (game.result) {
            case Result::Draw: ++standing.draws; break;
            case Result::Win:
                ++standing.wins;
                standing.wins_by_forfeit += forfeits;
                break;
            case Result::Loss:
                ++standing.losses;
                standing.losses_by_forfeit += forfeits;
                break;
        }
    }
    if (!results.empty()) {
        const double score = (standing.wins + standing.draws / 2.0) / standing.games();
        standing.score = wilson_interval(score, equivalent_trials(results, score));
    }
    return standing;
}

Estimate Standing::elo() const {
    return {elo_of(score.value), elo_of(score.low), elo_of(score.high)};
}

}  // namespace parlor::app
