#pragma once

#include "engine/draughts/variant.hpp"

namespace parlor::checkers {

struct ResultChances {
    double win = 0;
    double loss = 0;

    [[nodiscard]] double draw() const { return 1 - win - loss; }
    /// With a draw counted as half.
    [[nodiscard]] double expected() const { return (1 + win - loss) / 2; }
};

/// How often a score is followed by a win or a loss: each is a logistic curve of the score.
struct ResultModel {
    /// The lead that wins half of the games, in hundredths of the network's output.
    double winning_lead = 0;
    double spread = 1;

    /// As `train-checkers chances` fitted it to the computer's games against itself.
    [[nodiscard]] static const ResultModel& of(RuleSet rules);

    [[nodiscard]] ResultChances chances(int score) const;
};

}  // namespace parlor::checkers
