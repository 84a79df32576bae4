#include "engine/checkers/evaluation/evaluator.hpp"

#include "engine/checkers/evaluation/naive.hpp"
#include "engine/checkers/score.hpp"

namespace parlor::checkers {

template <typename BoardInputs>
void Evaluator::Networks<BoardInputs>::use(const BasicWeights<BoardInputs>& chosen) {
    weights = &chosen;
    for (const BasicNetwork<BoardInputs>& network : chosen.phases) {
        const auto empty = BasicAccumulator<BoardInputs>::of_empty_board(network);
        accumulators.push_back({empty, empty});
    }
}

template <typename BoardInputs>
template <typename Run>
int Evaluator::Networks<BoardInputs>::score(const Position& position, Run run) {
    const std::size_t phase = phase_of(position);
    const int output = run(weights->phases[phase], BoardInputs::of(position),
                           accumulators[phase][static_cast<std::size_t>(position.mover)]);
    constexpr int one_point = (Network::unit << Network::output_shift) / man_value;
    return score_of_output(output / one_point);
}

Evaluator::Evaluator(const Weights* weights, Kernel kernel)
    : kernel_{kernel}, recent_(recent_count) {
    if (weights != nullptr) {
        small_.use(*weights);
    }
}

Evaluator Evaluator::with_large(const LargeWeights& weights, Kernel kernel) {
    Evaluator evaluator{nullptr, kernel};
    evaluator.large_.use(weights);
    return evaluator;
}

Evaluator Evaluator::built_in() {
    Evaluator evaluator{nullptr};
    evaluator.takes_built_in_ = true;
    return evaluator;
}

int Evaluator::compute_score(const Position& position) {
    if (takes_built_in_) [[unlikely]] {
        takes_built_in_ = false;
        if (has_large_inputs(position.rules())) {
            large_.use(LargeWeights::built_in_for(position.variant.rule_set));
        } else {
            small_.use(Weights::built_in_for(position.variant.rule_set));
        }
    }
    if (small_.weights != nullptr) {
        return small_.score(position, kernel_.run);
    }
    return large_.weights != nullptr ? large_.score(position, kernel_.run_large)
                                     : naive_score(position);
}

}  // namespace parlor::checkers
