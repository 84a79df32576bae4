#include "engine/checkers/evaluation/evaluator.hpp"

#include "engine/checkers/evaluation/naive.hpp"
#include "engine/checkers/score.hpp"

namespace parlor::checkers {

Evaluator::Evaluator(const Weights* weights, Kernel kernel)
    : weights_{weights}, kernel_{kernel}, recent_(recent_count) {
    for (std::size_t phase = 0; weights != nullptr && phase < phase_count; ++phase) {
        accumulators_[phase].fill(Accumulator::of_empty_board(weights->phases[phase]));
    }
}

int Evaluator::compute_score(const Position& position) {
    if (weights_ == nullptr) {
        return naive_score(position);
    }
    const std::size_t phase = phase_of(position);
    const int output = kernel_.run(weights_->phases[phase], Inputs::of(position),
                                   accumulators_[phase][static_cast<std::size_t>(position.mover)]);
    constexpr int one_point = (Network::unit << Network::output_shift) / man_value;
    return score_of_output(output / one_point);
}

}  // namespace parlor::checkers
