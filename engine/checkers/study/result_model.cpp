#include "engine/checkers/study/result_model.hpp"

#include <array>
#include <cmath>

#include "engine/checkers/score.hpp"

namespace parlor::checkers {

const ResultModel& ResultModel::of(RuleSet rules) {
    static constexpr std::array<ResultModel, all_rules.size()> models{
        {{60, 15}, {60, 15}, {60, 15}, {60, 15}, {60, 15}, {60, 15}, {60, 15}, {60, 15}}};
    return models.at(static_cast<std::size_t>(rules));
}

ResultChances ResultModel::chances(int score) const {
    const double lead = output_of_score(score) * man_value;
    const auto chance_with = [&](double own) {
        return 1 / (1 + std::exp((winning_lead - own) / spread));
    };
    return {chance_with(lead), chance_with(-lead)};
}

}  // namespace parlor::checkers
