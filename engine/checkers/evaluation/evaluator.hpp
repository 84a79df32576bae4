#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/checkers/evaluation/kernels.hpp"

namespace parlor::checkers {

/// Judges the positions of one rule set on one thread. It is quickest when each is much like the
/// last, but its answers do not depend on that.
class Evaluator {
public:
    /// With no weights it gives `naive_score`. They must outlive it.
    explicit Evaluator(const Weights* weights, Kernel kernel = usable_kernels().back());

    /// For positions of 10x10.
    [[nodiscard]] static Evaluator with_large(const LargeWeights& weights,
                                              Kernel kernel = usable_kernels().back());

    /// Takes the built-in weights for the rule set of the first position that it is shown.
    [[nodiscard]] static Evaluator built_in();

    /// For the side to move, which should have no capture to make. `hash` is the position's.
    [[nodiscard]] int score(const Position& position, std::uint64_t hash) {
        // The low bits of the hash choose the slot, which leaves room in it for the score.
        constexpr std::uint64_t score_bits = 0xFFFF;
        std::uint64_t& slot = recent_[hash % recent_count];
        if ((slot ^ hash) > score_bits) {
            slot = (hash & ~score_bits) | static_cast<std::uint16_t>(compute_score(position));
        }
        return static_cast<std::int16_t>(slot);
    }

    [[nodiscard]] int score(const Position& position) { return score(position, position.hash()); }

private:
    /// Few enough to stay in the processor's cache, or asking the network again would be quicker.
    static constexpr std::size_t recent_count = 1U << 13U;

    /// Weights, or null, with their accumulators by phase and side to move.
    template <typename BoardInputs>
    struct Networks {
        const BasicWeights<BoardInputs>* weights = nullptr;
        std::vector<std::array<BasicAccumulator<BoardInputs>, 2>> accumulators{};

        void use(const BasicWeights<BoardInputs>& chosen);
        template <typename Run>
        [[nodiscard]] int score(const Position& position, Run run);
    };

    [[nodiscard]] int compute_score(const Position& position);

    Networks<Inputs> small_;
    Networks<LargeInputs> large_;
    bool takes_built_in_ = false;
    Kernel kernel_;
    std::vector<std::uint64_t> recent_;
};

}  // namespace parlor::checkers
