#include "engine/checkers/study/result_model.hpp"

#include <cmath>

#include "engine/checkers/score.hpp"

namespace parlor::checkers {

const ResultModel& ResultModel::of(RuleSet rules) {
    static constexpr ResultModel short_kings{29, 7};
    static constexpr ResultModel flying_kings{95, 28};
    static constexpr ResultModel large_board{31, 10};
    if (rules_of(rules).geometry.width() > 8) {
        return large_board;
    }
    return rules_of(rules).kings_fly ? flying_kings : short_kings;
}

ResultChances ResultModel::chances(int score) const {
    const double lead = output_of_score(score) * man_value;
    const auto chance_with = [&](double own) {
        return 1 / (1 + std::exp((winning_lead - own) / spread));
    };
    return {chance_with(lead), chance_with(-lead)};
}

}  // namespace parlor::checkers
