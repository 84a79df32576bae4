#pragma once

#include "engine/core/puzzle.hpp"
#include "engine/draughts/variant.hpp"

namespace parlor::checkers {

/// Finds level positions in which one sacrifice or threat wins pieces by force.
class ShotMiner final : public PuzzleMiner {
public:
    ShotMiner() = default;
    explicit ShotMiner(RuleSet set) : variant_{set} {}

    [[nodiscard]] std::vector<Puzzle> prospect(std::uint64_t seed) const override;
    [[nodiscard]] bool confirms(const Puzzle& puzzle) const override;
    [[nodiscard]] std::string moral_text(const Puzzle& puzzle) const override;

private:
    Variant variant_;
};

}  // namespace parlor::checkers
