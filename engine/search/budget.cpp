#include "engine/search/budget.hpp"

#include <algorithm>

namespace parlor {

Budget::Budget(const Limits& limits, std::stop_token stop)
    : time_{limits.time},
      max_nodes_{limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max())},
      stop_{std::move(stop)} {}

void Budget::check() {
    // Reading the clock costs as much as a node, so it is done only now and then.
    constexpr std::uint64_t nodes_between_checks = 512;
    next_check_ = std::min(nodes_ + nodes_between_checks, max_nodes_);
    exhausted_ = nodes_ >= max_nodes_ || stop_.stop_requested() || (time_ && elapsed() >= *time_);
}

Milliseconds Budget::elapsed() const {
    return std::chrono::duration_cast<Milliseconds>(Clock::now() - start_);
}

Limits with_level_nodes(Limits limits, std::uint64_t level_nodes) {
    if (limits.level < max_level || limits.is_open()) {
        limits.nodes = std::min(limits.nodes.value_or(level_nodes), level_nodes);
    }
    return limits;
}

}  // namespace parlor
