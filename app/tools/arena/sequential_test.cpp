#include "app/tools/arena/sequential_test.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/protocol/arguments.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace parlor::app {
namespace {

double score_of_lead(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

/// The greatest log-likelihood of the counts among all chances whose mean is `score`, less a term
/// that does not depend on `score`. By Lagrange's method, those chances are each result's share of
/// the counts divided by 1 + m × (its score − `score`), for the one m that gives the right mean.
double best_log_likelihood(const PairCounts& counts, double score) {
    // A result that has not happened yet must stay possible.
    constexpr double least_count = 1e-3;
    constexpr int halvings = 60;
    const auto sum_of = [&](const auto& term) {
        double sum = 0;
        for (std::size_t points = 0; points < counts.size(); ++points) {
            sum += std::max(static_cast<double>(counts[points]), least_count) *
                   term(static_cast<double>(points) / 4 - score);
        }
        return sum;
    };
    double low = -1 / (1 - score);
    double high = 1 / score;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = std::midpoint(low, high);
        const double surplus = sum_of([&](double gap) { return gap / (1 + middle * gap); });
        (surplus > 0 ? low : high) = middle;
    }
    return -sum_of([&](double gap) { return std::log1p(std::midpoint(low, high) * gap); });
}

}  // namespace

Hypotheses Hypotheses::read(std::string_view text) {
    constexpr double largest_lead = 1000;
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2) {
        throw InputError{tr("--sprt takes two leads in Elo points, such as 0,10, not {text}",
                            {{"text", in_quotes(text)}})};
    }
    const auto lead = [&](std::string_view part) {
        return read_decimal(trimmed(part), tr("each lead of --sprt"), -largest_lead, largest_lead);
    };
    const Hypotheses hypotheses{lead(parts[0]), lead(parts[1])};
    if (hypotheses.elo0 >= hypotheses.elo1) {
        throw InputError{tr("the first lead of --sprt must be less than the second, not {text}",
                            {{"text", in_quotes(text)}})};
    }
    return hypotheses;
}

double Hypotheses::lower_bound() const {
    return std::log(beta / (1 - alpha));
}

double Hypotheses::upper_bound() const {
    return std::log((1 - beta) / alpha);
}

double log_likelihood_ratio(const PairCounts& counts, const Hypotheses& hypotheses) {
    return best_log_likelihood(counts, score_of_lead(hypotheses.elo1)) -
           best_log_likelihood(counts, score_of_lead(hypotheses.elo0));
}

void SequentialTest::count_new_pairs(const Results& results) {
    while (!is_decided() && results.contains(2 * pairs_) && results.contains(2 * pairs_ + 1)) {
        ++counts_.at(static_cast<std::size_t>(results.at(2 * pairs_).result) +
                     static_cast<std::size_t>(results.at(2 * pairs_ + 1).result));
        ++pairs_;
        ratio_ = log_likelihood_ratio(counts_, hypotheses_);
    }
}

SequentialTest::Accepted SequentialTest::accepted() const {
    if (ratio_ >= hypotheses_.upper_bound()) {
        return Accepted::Elo1;
    }
    return ratio_ <= hypotheses_.lower_bound() ? Accepted::Elo0 : Accepted::Neither;
}

}  // namespace parlor::app
