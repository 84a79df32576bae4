#pragma once

#include <memory>
#include <utility>

#include "engine/core/solver.hpp"

namespace parlor::checkers {

class EndgameTables;

/// Answers from the endgame tables, or by following every line into them or to the end of the game.
/// It ignores the counted draws. With the tables off it cannot prove a draw.
class Prover final : public Solver {
public:
    /// Uses `tables_in_use`, as they are at each call.
    Prover() = default;
    explicit Prover(std::shared_ptr<const EndgameTables> tables) : tables_{std::move(tables)} {}

    [[nodiscard]] std::optional<Proof> solve(const State& state,
                                             const Request& request) const override;

private:
    /// Null for the default.
    std::shared_ptr<const EndgameTables> tables_{};
};

}  // namespace parlor::checkers
