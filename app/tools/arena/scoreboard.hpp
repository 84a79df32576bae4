#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "app/tools/arena/sequential_test.hpp"

namespace parlor::app {

/// The results of a match so far, and which of its games are still needed.
class Scoreboard {
public:
    /// With `hypotheses`, the match ends before `games` if its sequential test is decided.
    Scoreboard(std::size_t games, Results saved, const std::optional<Hypotheses>& hypotheses);

    void add(std::size_t game, GameResult result);

    /// In order. Empty once the match is finished.
    [[nodiscard]] std::vector<std::size_t> unplayed() const;
    [[nodiscard]] bool is_finished() const { return is_decided() || results_.size() >= games_; }
    /// Games that come after the pair that decided a test are left out.
    [[nodiscard]] Standing standing() const;
    /// Null for a match of a fixed length.
    [[nodiscard]] const SequentialTest* test() const { return test_ ? &*test_ : nullptr; }

private:
    [[nodiscard]] bool is_decided() const { return test_ && test_->is_decided(); }

    std::size_t games_;
    Results results_;
    std::optional<SequentialTest> test_;
};

}  // namespace parlor::app
