#include "engine/checkers/evaluation/evaluator.hpp"

#include <algorithm>
#include <cmath>

#include "engine/checkers/evaluation/naive.hpp"
#include "engine/checkers/score.hpp"

namespace parlor::checkers {
namespace {

/// One man up nearly wins, so further men add little to the output. Past one man it is stretched
/// by this much, to keep a score close to a count of men.
constexpr int lead_stretch = 3;
constexpr int largest_estimate = 2000;

int stretched(int plain) {
    const int within_a_man = std::clamp(plain, -man_value, man_value);
    return std::clamp(within_a_man + lead_stretch * (plain - within_a_man), -largest_estimate,
                      largest_estimate);
}

}  // namespace

int score_of_output(double output) {
    return stretched(static_cast<int>(output * man_value));
}

double output_of_score(int score) {
    const int within_a_man = std::clamp(score, -man_value, man_value);
    return (within_a_man + static_cast<double>(score - within_a_man) / lead_stretch) / man_value;
}

Evaluator::Evaluator(const Weights* weights, Kernel kernel)
    : weights_{weights}, kernel_{kernel}, recent_(recent_count) {
    for (std::size_t phase = 0; weights != nullptr && phase < phase_count; ++phase) {
        accumulators_[phase].fill(Accumulator::of_empty_board(weights->phases[phase]));
    }
}

int Evaluator::work_out(const Position& position) {
    if (weights_ == nullptr) {
        return naive_score(position);
    }
    const std::size_t phase = phase_of(position);
    const int output = kernel_.run(weights_->phases[phase], Inputs::of(position),
                                   accumulators_[phase][static_cast<std::size_t>(position.mover)]);
    constexpr int one_point = (Network::unit << Network::output_shift) / man_value;
    return stretched(output / one_point);
}

}  // namespace parlor::checkers
