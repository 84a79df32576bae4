#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>

#include "engine/core/player.hpp"

namespace parlor {

/// Counts one thread's nodes and tells it when to give up: out of nodes, out of time, or stopped.
class Budget {
public:
    Budget(const Limits& limits, std::stop_token stop);

    /// Counts a node. False once the budget is used up, and from then on.
    bool spend() {
        if (++nodes_ >= next_check_) {
            check();
        }
        return !exhausted_;
    }

    /// Looks at the clock and the stop token now, for a caller whose nodes are slow.
    void check();

    [[nodiscard]] bool exhausted() const { return exhausted_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    [[nodiscard]] Milliseconds elapsed() const;

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point start_ = Clock::now();
    std::optional<Milliseconds> time_;
    std::uint64_t max_nodes_;
    std::stop_token stop_;
    std::uint64_t nodes_ = 0;
    std::uint64_t next_check_ = 0;
    bool exhausted_ = false;
};

/// `limits` with the nodes that its level allows. A lower level keeps to its nodes whatever else is
/// asked, since that is its strength; the top level gives way to any explicit limit.
[[nodiscard]] Limits with_level_nodes(Limits limits, std::uint64_t level_nodes);

}  // namespace parlor
