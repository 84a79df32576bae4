#include "app/tools/arena/scoreboard.hpp"

#include <utility>

namespace parlor::app {

Scoreboard::Scoreboard(std::size_t games, Results saved,
                       const std::optional<Hypotheses>& hypotheses)
    : games_{games}, results_{std::move(saved)} {
    if (hypotheses) {
        test_.emplace(*hypotheses).count_new_pairs(results_);
    }
}

void Scoreboard::add(std::size_t game, GameResult result) {
    results_[game] = result;
    if (test_) {
        test_->count_new_pairs(results_);
    }
}

std::vector<std::size_t> Scoreboard::unplayed() const {
    std::vector<std::size_t> numbers;
    for (std::size_t game = 0; game < games_ && !is_decided(); ++game) {
        if (!results_.contains(game)) {
            numbers.push_back(game);
        }
    }
    return numbers;
}

Standing Scoreboard::standing() const {
    if (is_decided()) {
        return Standing::of({results_.begin(), results_.lower_bound(2 * test()->pairs())});
    }
    return Standing::of(results_);
}

}  // namespace parlor::app
