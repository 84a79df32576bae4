#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engine/checkers/search/node.hpp"

namespace parlor::checkers {

/// How often each step has refuted something lately: anywhere, in answer to the opponent's last
/// move, and as a sequel to the mover's own.
class History {
public:
    /// No merit is further from zero than three times this.
    static constexpr int ceiling = 8192;

    [[nodiscard]] int merit(const Node& node, const Route& step) const {
        const Tallies& tallies = sides_[static_cast<std::size_t>(node.position.mover)];
        const Gesture gesture = gesture_of(step);
        return tallies.anywhere[gesture] + tallies.answers[node.their_last][gesture] +
               tallies.sequels[node.our_last][gesture];
    }

    /// `change` is at most `ceiling`, either way.
    void adjust(const Node& node, const Route& step, int change) {
        Tallies& tallies = sides_[static_cast<std::size_t>(node.position.mover)];
        for (ByGesture* const row : {&tallies.anywhere, &tallies.answers[node.their_last],
                                     &tallies.sequels[node.our_last]}) {
            // Each change pulls a tally part of the way to the ceiling, so old news fades.
            std::int16_t& tally = (*row)[gesture_of(step)];
            tally = static_cast<std::int16_t>(tally + change - tally * std::abs(change) / ceiling);
        }
    }

private:
    using ByGesture = std::array<std::int16_t, gesture_count>;

    struct Tallies {
        ByGesture anywhere;
        std::array<ByGesture, gesture_count> answers;
        std::array<ByGesture, gesture_count> sequels;
    };

    std::vector<Tallies> sides_{2};
};

}  // namespace parlor::checkers
