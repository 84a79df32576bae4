#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engine/checkers/search/node.hpp"

namespace parlor::checkers {

/// The history heuristic. It counts how often each step has caused a cutoff lately: anywhere, in
/// answer to the opponent's last move, and as a sequel to the mover's own.
class History {
public:
    /// No merit is further from zero than three times this.
    static constexpr int ceiling = 8192;

    [[nodiscard]] int merit(const Node& node, const Route& step) const {
        const Counters& counters = sides_[static_cast<std::size_t>(node.position.mover)];
        const MoveKey key = move_key_of(step);
        return counters.anywhere[key] + counters.answers[node.their_last][key] +
               counters.sequels[node.our_last][key];
    }

    /// `change` is at most `ceiling`, either way.
    void adjust(const Node& node, const Route& step, int change) {
        Counters& counters = sides_[static_cast<std::size_t>(node.position.mover)];
        for (ByMoveKey* const row : {&counters.anywhere, &counters.answers[node.their_last],
                                     &counters.sequels[node.our_last]}) {
            // Each change pulls a counter part of the way to the ceiling, so old results fade.
            std::int16_t& counter = (*row)[move_key_of(step)];
            counter =
                static_cast<std::int16_t>(counter + change - counter * std::abs(change) / ceiling);
        }
    }

private:
    using ByMoveKey = std::array<std::int16_t, move_key_count>;

    struct Counters {
        ByMoveKey anywhere;
        std::array<ByMoveKey, move_key_count> answers;
        std::array<ByMoveKey, move_key_count> sequels;
    };

    std::vector<Counters> sides_{2};
};

}  // namespace parlor::checkers
